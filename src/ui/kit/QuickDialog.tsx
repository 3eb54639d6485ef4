import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { painted } from '../../store/after-paint';
import { Dialog, DialogBody, dialogLook, dismiss, type DialogProps } from './Dialog';
import { closeDialog, readyDialog, useDialogs } from './dialogs';
import { whenPressIsOver } from './press';

/** Closes it by moving it off the screen. It is taken apart, and gives the focus back, after the paint. */
export function closeQuickDialog(): void {
  const [quick, above] = useDialogs.getState().stack;
  if (above) return closeDialog();
  useDialogs.setState({ stack: [], ready: quick });
  void painted().then(() => useDialogs.getState().ready === quick && readyDialog());
}

function Cover({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const opener = useRef<HTMLElement>(null);
  const isOpen = useDialogs(({ stack }) => stack.length > 0);
  useEffect(() => {
    if (!isOpen) return opener.current ? undefined : whenPressIsOver(readyDialog);
    opener.current = document.activeElement as HTMLElement | null;
    const first = element.current?.querySelector<HTMLElement>('[data-autofocus]');
    (first ?? element.current?.querySelector('button'))?.focus({ preventScroll: true });
  }, [isOpen]);
  useEffect(
    () => () => {
      if (document.activeElement === document.body) opener.current?.focus({ preventScroll: true });
    },
    [],
  );
  return (
    <dialog
      ref={element}
      open={isOpen}
      // Firefox and Safari would stop at it on the way out.
      tabIndex={-1}
      aria-label={title}
      aria-hidden={!isOpen || undefined}
      className="scenery fixed inset-0 flex size-full bg-black/60"
      onMouseDown={(event) => event.target === event.currentTarget && dismiss(event)}
      onKeyDown={(event) => isOpen && event.key === 'Escape' && dismiss(event)}
      onBlur={({ currentTarget, relatedTarget }) =>
        isOpen && relatedTarget && !currentTarget.contains(relatedTarget) && closeDialog()
      }
    >
      {children}
    </dialog>
  );
}

/**
 * A dialog for one tap in mid-fight, which `readyDialog` can build ahead. It only covers the page, and closes if the
 * focus leaves it: making the page inert restyles all of it, on the way in and again on the way out.
 */
export function QuickDialog(props: DialogProps): ReactElement {
  // Only a modal dialog can stand above another.
  const [isAbove] = useState(() => useDialogs.getState().stack.length > 1);
  if (isAbove) return <Dialog {...props} />;
  return (
    <Cover title={props.title}>
      <div className={`flex ${dialogLook(props)}`}>
        <DialogBody {...props} />
      </div>
    </Cover>
  );
}

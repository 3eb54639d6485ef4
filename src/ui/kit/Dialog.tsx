import { X } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { closeDialog, useDialogs } from './dialogs';
import { Guard } from './Guard';
import { IconButton } from './IconButton';
import { Notices } from './Notices';

const WIDTHS = { narrow: 'w-[26rem]', medium: 'w-[40rem]', wide: 'w-[58rem]' };

interface Props {
  title: string;
  width?: keyof typeof WIDTHS;
  /**
   * For one tap in mid-fight. It only covers the page, and closes if the focus leaves it:
   * making the page inert restyles all of it, on the way in and again on the way out.
   */
  quick?: boolean;
  children: ReactNode;
}

/** Open it with `openDialog`. */
export function Dialog({ title, width = 'medium', quick = false, children }: Props): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  // Only a modal dialog can stand above another.
  const [modal] = useState(() => !quick || useDialogs.getState().stack.length > 1);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.[modal ? 'showModal' : 'show']();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before removal gives the focus back to where it was.
    return () => dialog?.close();
  }, [modal]);
  const dismiss = (event: SyntheticEvent): void => (event.preventDefault(), closeDialog());
  return (
    <>
      {!modal && <div className="fixed inset-0 bg-black/60" onMouseDown={dismiss} />}
      <dialog
        ref={element}
        aria-label={title}
        className={`fixed inset-0 m-auto max-h-[90dvh] max-w-[95vw] flex-col rounded-lg border border-edge bg-panel text-ink backdrop:bg-black/60 open:flex ${WIDTHS[width]}`}
        onCancel={(event) => event.target === event.currentTarget && dismiss(event)}
        onMouseDown={(event) => event.target === event.currentTarget && closeDialog()}
        onKeyDown={(event) => !modal && event.key === 'Escape' && dismiss(event)}
        onBlur={({ currentTarget, relatedTarget }) =>
          !modal && currentTarget.open && relatedTarget && !currentTarget.contains(relatedTarget) && closeDialog()
        }
      >
        <div className="flex items-center justify-between gap-2 border-b py-1.5 pr-2 pl-4">
          <h2 className="font-display text-base font-semibold">{title}</h2>
          <IconButton icon={X} label="Close" onClick={closeDialog} />
        </div>
        <div className="min-h-0 overflow-y-auto p-4" tabIndex={0}>
          <Guard name={title}>{children}</Guard>
        </div>
        <Notices />
      </dialog>
    </>
  );
}

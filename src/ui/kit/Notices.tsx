import type { ReactElement } from 'react';
import { dismiss, useNotices } from '../../store/notices';
import { IconButton } from './IconButton';
import { Cross } from './pictures';

/** A modal dialog makes the page inert, so whichever is on top shows the notices. */
export function Notices(): ReactElement | null {
  const { notices } = useNotices();
  if (notices.length === 0) return null;
  return (
    <div className="notices pointer-events-none fixed inset-x-0 top-14 z-50 flex flex-col items-center gap-2 px-3">
      {notices.map((notice) => (
        <div
          key={notice.text}
          role="alert"
          className={`pointer-events-auto flex max-w-2xl items-center gap-3 rounded border bg-raised py-1 pr-1 pl-3 shadow-xl ${notice.fault ? 'border-danger' : 'border-accent'}`}
        >
          <span className="min-w-0 py-1 break-words">{notice.text}</span>
          {notice.action && (
            <button className="btn btn-accent" onClick={() => (dismiss(notice), notice.action?.run())}>
              {notice.action.label}
            </button>
          )}
          <IconButton icon={Cross} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

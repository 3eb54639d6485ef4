import type { ReactElement } from 'react';

/** A name on one line. A long one is cut before its number, which is all that tells it from its fellows. */
export function CutName({ name, className }: { name: string; className: string }): ReactElement {
  const number = / \d+$/.exec(name)?.[0] ?? '';
  return (
    <span className={`flex min-w-0 ${className}`}>
      <span className="truncate">{name.slice(0, name.length - number.length)}</span>
      {number && <span style={{ whiteSpace: 'pre' }}>{number}</span>}
    </span>
  );
}

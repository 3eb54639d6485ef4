import type { ReactElement } from 'react';
import type { Face } from '../../dice/dice';

const MOST_SHOWN = 30;
const LOOKS = {
  good: 'border-accent bg-accent text-on-accent',
  bad: 'border-danger text-danger',
  plain: 'border-edge text-dim',
};

export function Faces({ faces }: { faces: Face[] }): ReactElement {
  return (
    <span className="inline-flex flex-wrap gap-0.5 font-display text-[10px] leading-none font-bold" aria-hidden>
      {faces.slice(0, MOST_SHOWN).map(({ text, mark }, index) => (
        <span
          key={index}
          className={`flex h-3.5 min-w-3.5 items-center justify-center rounded-[3px] border px-px pt-px ${LOOKS[mark ?? 'plain']}`}
        >
          {text}
        </span>
      ))}
      {faces.length > MOST_SHOWN && '…'}
    </span>
  );
}

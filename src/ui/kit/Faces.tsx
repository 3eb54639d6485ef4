import type { ReactElement } from 'react';
import type { Face } from '../../dice/dice';

const MOST_SHOWN = 30;

export function Faces({ faces }: { faces: Face[] }): ReactElement {
  return (
    <span className="faces" aria-hidden>
      {faces.slice(0, MOST_SHOWN).map(({ text, mark }, index) => (
        <span key={index} className={mark}>
          {text}
        </span>
      ))}
      {faces.length > MOST_SHOWN && '…'}
    </span>
  );
}

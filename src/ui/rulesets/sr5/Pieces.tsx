import { LogIn, ShieldPlus } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { byAge, type Id } from '../../../engine/encounter';
import { cellNumber, middleOf, type Point } from '../../../rulesets/sr5/plan';
import type { Host } from '../../../rulesets/sr5/stats';
import { select } from '../../../store/view';
import { BoardNumber } from '../../board/BoardNumber';
import { Glyph } from '../../kit/Glyph';
import { aimAt, aimNear, deselect, moveIcon, setHost } from './commands';
import { Piece } from './Piece';
import { spread, Trays } from './PlanDrawing';
import type { Token } from './scene';

export interface Moving {
  id: Id;
  at: Point;
}

const NAME = 'plan-name pointer-events-none absolute top-1/2 left-1/2 mt-3.5';

const LANDMARKS = [
  { key: 'entrance', name: 'Entrance', icon: LogIn },
  { key: 'post', name: 'IC post', icon: ShieldPlus },
] as const;

/** Where visitors arrive, and where IC is launched. */
export const Landmarks = memo(function Landmarks({ host, tokens }: { host: Host; tokens: Token[] }): ReactElement {
  const taken = new Set(tokens.map(({ at }) => cellNumber(at)));
  return (
    <>
      {LANDMARKS.map(({ key, name, icon: Picture }) => (
        <Piece
          key={key}
          label={name}
          at={host.stats.plan[key]}
          pin={middleOf(host.stats.plan[key])}
          className="text-dim"
          onTap={(touch) => aimNear(host, touch)}
          onDrop={(cell) => setHost(host, ['plan', key], cell, `Move the ${name}`)}
        >
          {!taken.has(cellNumber(host.stats.plan[key])) && (
            <>
              <Picture size={16} aria-hidden />
              <span className={`${NAME} text-[10px]`}>{name}</span>
            </>
          )}
        </Piece>
      ))}
    </>
  );
});

interface Props {
  host: Host;
  tokens: Token[];
  selected: Id | null;
  onMoving(moving: Moving | null): void;
}

const olderFirst = (first: Token, second: Token): number => byAge(first.id, second.id);

export const Tokens = memo(function Tokens({ host, tokens, selected, onMoving }: Props): ReactElement {
  // In a steady order: Next must not swap those in one cell, and moving a button in the page takes its focus.
  const placed = spread(tokens, olderFirst).sort(olderFirst);
  return (
    <>
      <Trays pins={placed.map(({ pin }) => pin)} />
      {placed.map(({ id, name, glyph, tone, at, pin, more, hidden, acting }) => (
        <Piece
          key={id}
          label={name}
          at={at}
          pin={pin}
          className={`cursor-grab! ${acting || id === selected ? 'z-1' : ''}`}
          onTap={(touch) => aimAt(id) || aimNear(host, touch) || (id === selected ? deselect() : select(id))}
          onOver={(cell) => onMoving(cell && { id, at: cell })}
          onDrop={(to) => moveIcon({ id, name }, to)}
        >
          <span
            data-tone={tone}
            className={`relative flex size-7 items-center justify-center rounded-full border bg-panel text-base text-tone ${acting ? 'border-2 border-accent' : id === selected ? 'border-2 border-ink' : 'border-edge'} ${hidden ? 'border-dashed' : ''}`}
          >
            <Glyph name={glyph} />
            <BoardNumber id={id} className="absolute top-0 -right-2.5" />
          </span>
          <span className={`${NAME} text-xs font-semibold ${hidden ? 'text-dim italic' : ''}`}>
            {name} {more > 0 && `+${more}`}
          </span>
        </Piece>
      ))}
    </>
  );
});

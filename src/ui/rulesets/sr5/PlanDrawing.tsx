import { Fragment, memo, type ComponentProps, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { along, COLUMNS, middleOf, ROWS, type Point } from '../../../rulesets/sr5/plan';
import type { Shape } from '../../../rulesets/sr5/players-plan';
import './plan.css';

/** A place on the plan or, with `crowd`, a place in the tray of that many icons that lies over it. */
export type Pin = Point & { crowd?: number; below?: number };

/** Places an element of the class `plan-pin`. */
export function pinnedAt({ x, y, crowd = 0, below = 0 }: Pin): CSSProperties {
  return { '--x': x, '--y': y, '--crowd': crowd, '--below': below } as CSSProperties;
}

/** The grid, as large as its parent allows. */
export function PlanSheet({ room = '', ...rest }: { room?: string } & ComponentProps<'div'>): ReactElement {
  return (
    <div className={`plan-room ${room}`} style={{ '--columns': COLUMNS, '--rows': ROWS } as CSSProperties}>
      <div {...rest} className={`plan ${rest.className ?? ''}`} />
    </div>
  );
}

/** A drawing in the plan's own coordinates. */
export function Layer({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden>
      {children}
    </svg>
  );
}

export function pathOf(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

function Cloud({ shape }: { shape: Shape }): ReactElement {
  const { to, opaque, gap } = shape;
  const { x, y } = along(shape, 0.5);
  const colour = opaque ? 'var(--ink)' : 'var(--blue)';
  return (
    <ellipse
      cx={x}
      cy={y}
      rx={Math.abs(to.x - x)}
      ry={Math.abs(to.y - y)}
      fill={colour}
      fillOpacity={gap !== 'none' ? 0 : opaque ? 0.4 : 0.18}
      stroke={gap === 'none' ? colour : 'var(--danger)'}
      strokeWidth={0.06}
      strokeDasharray={opaque && gap === 'none' ? undefined : '0.1 0.2'}
    />
  );
}

type Pen = [colour: string, width: number, cap: 'butt' | 'round', dashes?: string];

/**
 * Opaque is solid and translucent hollow; a door is a thick bar, and whatever is open has its middle gone.
 * Posts show where one piece of wall ends, which is how far a hole would reach. Later pens draw over earlier ones.
 */
const PENS = {
  hole: ['danger', 0.08, 'round', '0.12 0.22'],
  doorway: ['warn', 0.08, 'butt', '0.12 0.22'],
  glass: ['blue', 0.22, 'round'],
  glassHollow: ['panel', 0.1, 'round'],
  glassPost: ['blue', 0.38, 'round'],
  wall: ['dim', 0.22, 'round'],
  wallPost: ['dim', 0.38, 'round'],
  door: ['warn', 0.42, 'butt'],
  doorHollow: ['panel', 0.3, 'butt'],
} satisfies Record<string, Pen>;

/** All that each pen draws, as one path: hundreds of small ones would slow every frame of a drag. */
function pathsOf(barriers: readonly Shape[]): Map<string, string> {
  const paths = new Map<string, string>();
  const draw = (pen: keyof typeof PENS, path: string): void => void paths.set(pen, (paths.get(pen) ?? '') + path);
  for (const shape of barriers) {
    const { kind, opaque, gap, open } = shape;
    const part = (start: number, end: number): string => pathOf(along(shape, start), along(shape, end));
    const stub = gap === 'passage' ? 0.1 : 0.36;
    const standing = gap === 'none' ? part(0, 1) : part(0, stub) + part(1 - stub, 1);
    const pen = kind === 'door' ? 'door' : opaque ? 'wall' : 'glass';
    if (gap !== 'none') draw(open ? 'doorway' : 'hole', part(0, 1));
    draw(pen, standing);
    if (pen !== 'wall' && !opaque) draw(`${pen}Hollow`, standing);
    if (pen !== 'door') draw(`${pen}Post`, part(0, 0) + part(1, 1));
  }
  return paths;
}

export const Sculpting = memo(function Sculpting({ shapes }: { shapes: readonly Shape[] }): ReactElement {
  const paths = pathsOf(shapes.filter(({ kind }) => kind !== 'cloud'));
  return (
    <Layer>
      {shapes.map((shape, index) => shape.kind === 'cloud' && <Cloud key={index} shape={shape} />)}
      {Object.entries<Pen>(PENS).map(([pen, [colour, width, cap, dashes]]) => (
        <path
          key={pen}
          d={paths.get(pen)}
          stroke={`var(--${colour})`}
          strokeWidth={width}
          strokeLinecap={cap}
          strokeDasharray={dashes}
        />
      ))}
    </Layer>
  );
});

const MOST_IN_A_CELL = 4;

/** The first few icons in a cell are drawn one above another in a tray, in this `order`; the last carries the count of the rest. */
export function spread<Token extends { at: Point }>(
  tokens: readonly Token[],
  order: (first: Token, second: Token) => number = () => 0,
): (Token & { pin: Pin; more: number })[] {
  const cells = new Map<string, Token[]>();
  for (const token of tokens) {
    const key = `${token.at.x} ${token.at.y}`;
    if (!cells.get(key)?.push(token)) cells.set(key, [token]);
  }
  return [...cells.values()].flatMap((crowd) => {
    const shown = crowd.slice(0, MOST_IN_A_CELL).sort(order);
    return shown.map((token, index) => ({
      ...token,
      pin: { ...middleOf(token.at), crowd: shown.length > 1 ? shown.length : 0, below: index - (shown.length - 1) / 2 },
      more: index === shown.length - 1 ? crowd.length - shown.length : 0,
    }));
  });
}

/** An icon is larger than a cell, so a crowd would seem to stand across the walls. Its tray has notches at the true cell. */
export function Trays({ pins }: { pins: readonly Pin[] }): ReactElement {
  const crowds = new Map(pins.filter(({ crowd }) => crowd).map((pin) => [`${pin.x} ${pin.y}`, pin]));
  return (
    <>
      {[...crowds].map(([cell, { x, y, crowd }]) => (
        <Fragment key={cell}>
          <div className="plan-pin plan-tray" style={pinnedAt({ x, y, crowd })} />
          <div className="plan-pin plan-notches" style={pinnedAt({ x, y })} />
        </Fragment>
      ))}
    </>
  );
}

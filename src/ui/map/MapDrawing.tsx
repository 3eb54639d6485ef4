import type { ReactElement, SVGProps } from 'react';
import type { PlayersView, PublicNode } from '../../table/players-view';
import { splitNumber } from '../kit/CutName';
import { Glyph } from '../kit/Glyph';
import { drawnCards, HEAD, topOf, WIDTH, type DrawnCard } from './drawn-cards';
import { bowsAmong, linkPath, pointsAlong, type Point } from './link-path';
import { useTextWidth } from './text-width';

/** In letters. */
const NAME_LINE = 21;
const EDGE = 8;
const MARGIN = 16;
/** A map smaller than this is not blown up to fill the screen. */
const LEAST = { width: 520, height: 300 };

type LineProps = SVGProps<SVGTextElement> & { x: number; size: number; children: string };

function cut(words: string, most: number): string {
  if (words.length <= most) return words;
  const [start, number] = splitNumber(words);
  return `${start.slice(0, most - 1 - number.length)}…${number}`;
}

/** A line of a card, from `x`. One that would run over the card's edge is narrowed to end just short of it. */
function Line({ x, size, children, ...rest }: LineProps): ReactElement {
  const { fontWeight = 400, fontFamily = 'Inter, sans-serif' } = rest;
  const room = WIDTH - EDGE - x;
  const textLength = useTextWidth(children, `${fontWeight} ${size}px ${fontFamily}`) > room ? room : undefined;
  return (
    <text x={x} fontSize={size} textLength={textLength} lengthAdjust="spacingAndGlyphs" {...rest}>
      {children}
    </text>
  );
}

function nameLines(name: string): string[] {
  const space = name.length > NAME_LINE ? name.lastIndexOf(' ', NAME_LINE) : -1;
  return space > 0 ? [name.slice(0, space), cut(name.slice(space + 1), NAME_LINE)] : [cut(name, NAME_LINE)];
}

function NodeBox({ node, x, y, height, lines }: DrawnCard): ReactElement {
  const { name, glyph, tone, states, icons } = node;
  const shown = icons.length > lines ? icons.slice(0, lines - 1) : icons;
  return (
    <g transform={`translate(${x} ${y})`} data-tone={tone}>
      <rect width={WIDTH} height={height} rx={7} fill="var(--panel)" stroke="var(--tone)" strokeWidth={2} />
      <Glyph name={glyph} x={10} y={11} width={28} height={28} color="var(--tone)" />
      {nameLines(name).map((line, place, all) => (
        <Line
          key={place}
          x={46}
          y={all.length === 1 ? 32 : 22 + place * 18}
          size={name.length > 15 ? 16 : 20}
          fontWeight={600}
          fontFamily="Oxanium, sans-serif"
          fill="var(--ink)"
        >
          {line}
        </Line>
      ))}
      {states[0] && (
        <Line x={14} y={HEAD + 14} size={16} fontWeight={600} fill="var(--tone)" data-tone={states[0].tone}>
          {cut(states.map(({ label }) => label).join(' · '), 24)}
        </Line>
      )}
      {shown.map((icon, line) => (
        <g key={line} transform={`translate(0 ${topOf(node, line)})`}>
          <Glyph
            x={14}
            name={icon.glyph}
            width={20}
            height={20}
            color={icon.out || icon.dormant ? 'var(--dim)' : icon.enemy ? 'var(--danger)' : 'var(--accent)'}
          />
          <Line
            x={44}
            y={16}
            size={icon.name.length > 20 ? 14 : 17}
            fill={icon.out || icon.dormant ? 'var(--dim)' : 'var(--ink)'}
            textDecoration={icon.out ? 'line-through' : undefined}
          >
            {cut(icon.name, 25)}
          </Line>
        </g>
      ))}
      {shown.length < icons.length && (
        <text
          x={44}
          y={topOf(node, shown.length) + 16}
          fontSize={17}
          fill="var(--dim)"
        >{`and ${icons.length - shown.length} more`}</text>
      )}
    </g>
  );
}

interface DrawnLink {
  from: DrawnCard;
  to: DrawnCard;
  bow: number;
}

function boundsOf(cards: DrawnCard[], links: DrawnLink[]): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const points = [
    ...cards.flatMap(({ x, y, width, height }): Point[] => [
      [x, y],
      [x + width, y + height],
    ]),
    ...links.flatMap(({ from, to, bow }) => pointsAlong(from, to, bow)),
  ];
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
    [bounds.top, bounds.bottom] = [Math.min(bounds.top, y), Math.max(bounds.bottom, y)];
  }
  return bounds;
}

/** A map that is only looked at, scaled to fill its place. With `around`, it shows just the part that holds those nodes. */
export function MapDrawing({
  nodes,
  links,
  around = nodes,
}: Pick<PlayersView, 'nodes' | 'links'> & { around?: PublicNode[] }): ReactElement | null {
  if (around.length === 0) return null;
  const [cards, wanted] = [drawnCards(nodes), new Set(around)];
  const bowOf = bowsAmong(cards);
  const lines = links.flatMap(([start, end]): DrawnLink[] => {
    const [from, to] = [cards[start], cards[end]];
    return from && to ? [{ from, to, bow: bowOf(from, to) }] : [];
  });
  const { left, top, right, bottom } = boundsOf(
    cards.filter(({ node }) => wanted.has(node)),
    lines.filter(({ from, to, bow }) => bow !== 0 && wanted.has(from.node) && wanted.has(to.node)),
  );
  const [width, height] = [
    Math.max(LEAST.width, right - left + 2 * MARGIN),
    Math.max(LEAST.height, bottom - top + 2 * MARGIN),
  ];
  const [x, y] = [(left + right - width) / 2, (top + bottom - height) / 2];
  const nearby = (card: DrawnCard): boolean =>
    card.x > x - width && card.x < x + 2 * width && card.y > y - height && card.y < y + 2 * height;
  const paths = lines
    .filter(({ from, to }) => nearby(from) || nearby(to))
    .map(({ from, to, bow }) => linkPath(from, to, bow));
  return (
    <svg role="img" aria-label="Map" className="size-full" viewBox={`${x} ${y} ${width} ${height}`}>
      <path d={paths.join('')} fill="none" stroke="var(--edge)" strokeWidth={2.5} />
      {cards.map((card, place) => nearby(card) && <NodeBox key={place} {...card} />)}
    </svg>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { Encounter } from '../../engine/encounter';
import { boxesText, type Monitor, type Ruleset } from '../../engine/ruleset';
import { conditionOf } from '../../paper/condition';
import { gmMap, type MapPicture } from '../../paper/gm-map';
import { gmSheet, type Block } from '../../paper/gm-sheet';
import { cardOf } from '../../rulesets/cards';
import type { PlayersView } from '../../table/players-view';
import { Glyph } from '../kit/Glyph';
import { MapDrawing } from '../map/MapDrawing';
import { useHandbook } from '../rulesets/handbook';
import { usePanels } from '../rulesets/panels';

/** Nodes that are closer than this from top to bottom stand in one row. */
const ONE_ROW = 150;

/** A map leaves as much of the page to the rest as it can, and stays large enough to read. */
function mapHeight({ nodes }: MapPicture): string {
  if (nodes.length > 12) return '*:max-h-[200mm]';
  if (nodes.length > 3) return '*:max-h-[115mm]';
  const tops = nodes.map(({ y }) => y);
  return Math.max(...tops) - Math.min(...tops) > ONE_ROW ? '*:max-h-[85mm]' : '*:max-h-[55mm]';
}

function Page({
  title,
  caption,
  map,
  children,
}: {
  title: string;
  caption: string;
  map: MapPicture;
  children: ReactNode;
}): ReactElement {
  return (
    <article data-theme="light" className="space-y-3 bg-white text-[11px] leading-snug break-words text-ink">
      <div className="flex items-baseline justify-between gap-4 border-b-2 border-ink pb-1">
        <h3 className="min-w-0 font-display text-2xl font-bold">{title}</h3>
        <p className="heading shrink-0">{caption}</p>
      </div>
      <div data-map className={`*:h-auto empty:hidden ${mapHeight(map)}`}>
        <MapDrawing {...map} />
      </div>
      {children}
    </article>
  );
}

function Columns({ title, children }: { title: string; children: ReactNode[] }): ReactElement {
  return (
    <section className="space-y-2">
      {/* Firefox ignores break-after, and would leave the heading alone at the foot of a page. */}
      <div className="break-inside-avoid">
        <h4 className="heading mb-1">{title}</h4>
        <div className="grid grid-cols-2 gap-2">{children.slice(0, 2)}</div>
      </div>
      {/* CSS columns would split a block at the foot of a page, or print an unsplittable one over the next. */}
      {children.length > 2 && <div className="grid grid-cols-2 gap-2">{children.slice(2)}</div>}
    </section>
  );
}

/** Rows of boxes large enough for a pencil, parted in threes. */
function Tracks({ monitors }: { monitors: Monitor[] }): ReactElement {
  return (
    <>
      {monitors.map(({ track, label, capacity, filled, style }) => (
        <div key={track} className="mt-1 flex gap-1">
          <span className="w-18 shrink-0 text-dim">{label}</span>
          <span
            role="img"
            aria-label={`${label}: ${boxesText({ capacity, filled })}`}
            className="flex flex-wrap gap-x-1.5 gap-y-0.5"
          >
            {Array.from({ length: Math.ceil(capacity / 3) }, (_, three) => (
              <span key={three} className="flex gap-0.5">
                {[0, 1, 2]
                  .map((place) => three * 3 + place)
                  .filter((box) => box < capacity)
                  .map((box) => (
                    <i
                      key={box}
                      className={`size-3.5 border border-ink ${style === 'points' ? 'rounded-full' : ''} ${box < filled ? 'bg-dim' : ''}`}
                    />
                  ))}
              </span>
            ))}
          </span>
        </div>
      ))}
    </>
  );
}

function Card({
  name,
  glyph,
  caption,
  children,
}: Pick<Block, 'name' | 'glyph' | 'caption'> & { children: ReactNode }): ReactElement {
  return (
    <div className="break-inside-avoid rounded border border-edge p-2">
      <p className="mb-0.5 flex flex-wrap items-center gap-x-1.5">
        <Glyph name={glyph} className="shrink-0 text-sm" />
        <b className="min-w-0 font-display text-sm">{name}</b>
        <span className="text-dim">{caption}</span>
      </p>
      {children}
    </div>
  );
}

export function GmSheet({ ruleset, encounter }: { ruleset: Ruleset; encounter: Encounter }): ReactElement {
  const { SheetPanel } = usePanels(ruleset.id) ?? {};
  const handbook = useHandbook();
  return (
    <Page
      title={encounter.title}
      caption={`GM sheet · ${cardOf(ruleset.id)?.name} · ${ruleset.alert(encounter, false).label}`}
      map={gmMap(ruleset, encounter)}
    >
      {encounter.notes && <p className="whitespace-pre-line">{encounter.notes}</p>}
      {SheetPanel && <SheetPanel />}
      {handbook &&
        gmSheet(ruleset, handbook, encounter).map(({ title, blocks }) => (
          <Columns key={title} title={title}>
            {blocks.map(({ id, lines, monitors, looks, notes, ...head }) => (
              <Card key={id} {...head}>
                {lines.map(({ label, text }) => (
                  <p key={label}>
                    {label && <b className="font-semibold">{label}: </b>}
                    {/* A number never starts a line away from its label. */}
                    {text.replace(/ (?=d?\d)/g, '\u00a0')}
                  </p>
                ))}
                {looks && <p className="mt-0.5 italic">{looks}</p>}
                {notes && <p className="mt-0.5 whitespace-pre-line text-dim">{notes}</p>}
                <Tracks monitors={monitors} />
              </Card>
            ))}
          </Columns>
        ))}
    </Page>
  );
}

/** It is given the players' view and nothing else, so it can hold no secret. */
export function Handout({ view }: { view: PlayersView }): ReactElement {
  const { BoardPanel } = usePanels(view.ruleset) ?? {};
  const sides = {
    Runners: view.rows.filter(({ enemy }) => !enemy),
    'Seen so far': view.rows.filter(({ enemy }) => enemy),
  };
  return (
    <Page title={view.title} caption={`Players’ handout · ${view.alert.label}`} map={view}>
      {BoardPanel && view.extra !== null && (
        <div className="h-[115mm] break-inside-avoid text-base">
          <BoardPanel view={view} />
        </div>
      )}
      {Object.entries(sides).map(
        ([title, rows]) =>
          rows.length > 0 && (
            <Columns key={title} title={title}>
              {rows.map((row, place) => (
                <Card
                  key={place}
                  name={row.name}
                  glyph={row.glyph}
                  caption={[conditionOf(row), ...row.states.map(({ label }) => label)].filter(Boolean).join(' · ')}
                >
                  <Tracks monitors={row.monitors} />
                </Card>
              ))}
            </Columns>
          ),
      )}
    </Page>
  );
}

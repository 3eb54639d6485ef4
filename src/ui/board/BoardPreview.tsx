import { use, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { publicName, type Encounter } from '../../engine/encounter';
import { SessionSource, useRuleset } from '../../store/hooks';
import { lookalikes } from '../../store/lookalikes';
import { useView } from '../../store/view';
import { MOST_LISTED } from '../../table/in-sight';
import { playersView } from '../../table/players-view';
import { BoardView } from './BoardView';

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** For when a player says "I attack the tall shadow". */
function WhoIsWho({ encounter }: { encounter: Encounter }): ReactElement | null {
  const unknown = Object.values(encounter.icons)
    .filter(({ visibility }) => visibility === 'seen')
    .map((icon) => ({ id: icon.id, name: icon.name, called: publicName(icon) ?? '' }))
    .filter(({ name, called }) => name !== called)
    .sort((first, second) => BY_NAME.compare(first.called, second.called));
  if (unknown.length === 0) return null;
  return (
    <ul
      aria-label="Who is who"
      tabIndex={0}
      className="flex max-h-14 shrink-0 flex-wrap justify-center gap-x-4 overflow-y-auto px-2 pb-2 text-xs text-dim"
    >
      {unknown.map(({ id, name, called }) => (
        <li key={id}>
          {called} is <b className="font-semibold text-ink">{name}</b>
        </li>
      ))}
    </ul>
  );
}

export function BoardPreview(): ReactElement {
  const ruleset = useRuleset();
  // Not by `useFromSession`, which would give numbers to icons that are only foreseen.
  const session = useStore(use(SessionSource), (sessions) => sessions.session);
  const encounter = useMemo(() => session && lookalikes.numbered(session), [session]);
  const blank = useView((view) => view.boardBlank);
  const picture = useMemo(
    () => (blank || !encounter ? null : playersView(ruleset, encounter, MOST_LISTED)),
    [blank, ruleset, encounter],
  );
  return (
    <div className="flex size-full flex-col">
      <section
        aria-label="What the players see"
        className="flex min-h-0 flex-1 items-center justify-center p-2 [container-type:size]"
      >
        <div className="aspect-video w-[min(100cqw,177cqh)] overflow-hidden rounded border border-edge">
          <BoardView picture={picture} />
        </div>
      </section>
      {encounter && <WhoIsWho encounter={encounter} />}
    </div>
  );
}

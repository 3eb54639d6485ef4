import { LibraryBig, SunMoon } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { CARDS, type Card } from '../../rulesets/cards';
import { purgeDeleted } from '../../saves/collection';
import { painted } from '../../store/after-paint';
import { reporting } from '../../store/notices';
import { encounterAddress } from '../../store/open';
import { closeSession } from '../../store/close';
import { openEmpty, openStarter } from '../../store/open-new';
import { refreshStored, useStored } from '../../store/stored';
import { loadRest } from '../dashboard/from-rest';
import { ImportControls } from '../import/ImportControls';
import { listenForImports } from '../import/listen';
import { Guard } from '../kit/Guard';
import { IconButton } from '../kit/IconButton';
import { later } from '../kit/later';
import { Onward } from '../kit/pictures';
import { forgiveSlips } from '../kit/slips';
import { toggleTheme } from '../kit/toggle-theme';
import { openLibrary } from '../library/open-library';

const afterFirstPaint: typeof later = (load, name) => later(() => painted().then(load), name);
const Backups = afterFirstPaint(() => import('../backups/Backups'), 'Backups');
const OfflineStatus = afterFirstPaint(() => import('../offline/OfflineStatus'), 'OfflineStatus');
const EncounterRow = later(() => import('./EncounterRow'), 'EncounterRow');

let isOpening = false;

/** A second click while the first is still loading would store a second encounter. */
function openOne(whatFailed: string, open: () => Promise<void>): void {
  if (isOpening) return;
  isOpening = true;
  void reporting(whatFailed, open)
    .then(painted)
    .then(() => (isOpening = false));
}

function Starter({ card: { id, name, starter } }: { card: Card }): ReactElement {
  return (
    <li className="flex flex-col overflow-hidden rounded-lg border bg-panel">
      <button
        aria-label={starter.title}
        aria-description={`${name}. ${starter.hook}`}
        className="flex flex-1 flex-col gap-1.5 border-t-2 border-accent px-3 py-4 text-left xl:px-4 -outline-offset-2 hover:bg-raised"
        onClick={() => openOne('The starter could not be opened.', () => openStarter(id))}
      >
        <span className="font-display text-lg leading-tight font-semibold xl:text-xl">{starter.title}</span>
        <span className="text-xs font-semibold text-accent">{name}</span>
        <span className="text-dim">{starter.hook}</span>
      </button>
      <button
        aria-label={`New ${name} encounter`}
        className="min-h-11 border-t px-3 xl:px-4 text-left text-xs text-dim -outline-offset-2 hover:bg-raised hover:text-ink"
        onClick={() => openOne('It could not be made.', () => openEmpty(id))}
      >
        + New, from nothing
      </button>
    </li>
  );
}

export function Home(): ReactElement {
  const { heads, fault } = useStored();
  useEffect(
    () =>
      void closeSession()
        .then(refreshStored)
        .then(purgeDeleted)
        .catch(() => undefined),
    [],
  );
  useEffect(() => {
    // So that keys typed straight after a starter opens find the prompt there. A failure is met and told in the dock.
    loadRest().catch(() => undefined);
  }, []);
  useEffect(forgiveSlips, []);
  useEffect(listenForImports, []);
  const last = heads?.[0];
  return (
    <div className="grid-ground min-h-dvh">
      <div className="mx-auto flex min-h-dvh max-w-6xl flex-col gap-6 px-5 py-8">
        <header className="flex flex-wrap items-center gap-4">
          <img src="icon.svg" alt="" width={56} height={56} />
          <div className="flex-1">
            <h1 className="font-display text-4xl leading-none font-bold tracking-[0.18em]">HOTSIM</h1>
            <p className="mt-1 text-dim">A hack as quick as a gunshot.</p>
          </div>
          {last && (
            <a
              href={encounterAddress(last.id)}
              aria-label="Continue"
              aria-description={last.title}
              className="btn btn-accent h-12 max-w-[min(24rem,100%)] px-4 font-display text-base"
            >
              <span className="truncate">Continue: {last.title}</span> <Onward size={20} />
            </a>
          )}
          <IconButton icon={SunMoon} label="Light or dark" onClick={toggleTheme} />
        </header>
        <main className="flex-1 space-y-6">
          <section aria-labelledby="starters" className="space-y-2">
            <h2 id="starters" className="heading">
              Ready to run
            </h2>
            <ul className="grid grid-cols-[repeat(auto-fit,minmax(11.5rem,1fr))] gap-3 md:max-lg:grid-cols-3">
              {CARDS.map((card) => (
                <Starter key={card.id} card={card} />
              ))}
            </ul>
          </section>
          <section aria-labelledby="encounters" className="space-y-2">
            <div className="flex flex-wrap items-center gap-1.5">
              <h2 id="encounters" className="heading flex-1 whitespace-nowrap">
                Your encounters
              </h2>
              <ImportControls />
              <button className="btn" onClick={openLibrary}>
                <LibraryBig size={16} aria-hidden /> Library
              </button>
            </div>
            {fault && (
              <p role="alert" className="rounded border border-danger bg-panel p-3">
                The saved encounters cannot be read: {fault} You can still play, and export to keep your work.
              </p>
            )}
            {heads?.length === 0 && (
              <p className="rounded-lg border border-dashed p-4 text-dim">
                Whatever you open is saved here after every action.
              </p>
            )}
            <ul className="rounded-lg border bg-panel empty:hidden">
              {heads?.map((head) => (
                <EncounterRow key={head.id} head={head} />
              ))}
            </ul>
          </section>
          <Guard name="The backups">
            <Backups />
          </Guard>
        </main>
        <footer className="flex flex-wrap justify-between gap-2 text-xs text-dim">
          <p>An unofficial fan tool, not endorsed by the owners of Shadowrun or Savage Worlds.</p>
          <Guard name="Offline use">
            <OfflineStatus />
          </Guard>
        </footer>
      </div>
    </div>
  );
}

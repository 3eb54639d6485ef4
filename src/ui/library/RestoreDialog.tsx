import { useState, type ReactElement } from 'react';
import { count } from '../../dice/dice';
import { restore, type Arrival } from '../../saves/library-file';
import { refreshLibrary } from '../../store/library';
import { notify, reporting } from '../../store/notices';
import { closeSession } from '../../store/close';
import { useSession } from '../../store/session';
import { refreshStored } from '../../store/stored';
import { Dialog } from '../kit/Dialog';
import { closeDialog } from '../kit/dialogs';
import { Switch } from '../kit/Switch';

const when = (time: number | undefined): string =>
  new Date(time ?? 0).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function tally(arrivals: Arrival[]): string {
  const sorts = arrivals.map(({ item }) =>
    'sort' in item ? item.sort.replace('member', 'party member') : 'encounter',
  );
  return [...new Set(sorts)].map((sort) => count(sorts.filter((each) => each === sort).length, sort)).join(', ');
}

async function take(arrivals: Arrival[]): Promise<void> {
  const items = arrivals.map(({ item }) => item);
  // An encounter that is open would save itself over the restored one.
  if (items.some(({ id }) => id === useSession.getState().session?.id)) {
    await closeSession();
    location.hash = '#/';
  }
  await restore(items);
  await Promise.all([refreshLibrary(), refreshStored()]);
  closeDialog();
  notify({ text: `Restored ${tally(arrivals)}.` });
}

const CLASHES = [
  {
    standing: 'newer',
    name: 'Newer in the file',
    told: 'The file’s copies of these are newer than yours. An encounter that you have changed here is kept too, marked “(before import)”.',
  },
  {
    standing: 'older',
    name: 'Newer here',
    told: 'Your own copies of these are newer than the file’s. They stay, unless you replace them.',
  },
] as const;

export function RestoreDialog({ arrivals }: { arrivals: Arrival[] }): ReactElement {
  const those = (standing: Arrival['standing']): Arrival[] => arrivals.filter((each) => each.standing === standing);
  const [taken, setTaken] = useState(() => [...those('new'), ...those('newer')]);
  const lines = { 'To be added': those('new'), 'Already here': those('same') };
  return (
    <Dialog title="Restore a library">
      <div className="space-y-3">
        {Object.entries(lines).map(
          ([label, some]) =>
            some.length > 0 && (
              <p key={label}>
                <span className="text-dim">{label}:</span> {tally(some)}
              </p>
            ),
        )}
        {arrivals.length === 0 && <p>The file holds nothing.</p>}
        {CLASHES.filter(({ standing }) => those(standing).length > 0).map(({ standing, name, told }) => (
          <section key={standing} aria-label={name} className="rounded border border-warn p-3">
            <p className="mb-1">{told}</p>
            {those(standing).map((each) => (
              <div key={each.item.id} className="flex flex-wrap items-center justify-between gap-x-3">
                <Switch
                  label={`Replace ${each.item.encounter.title}`}
                  on={taken.includes(each)}
                  onChange={(on) => setTaken(on ? [...taken, each] : taken.filter((other) => other !== each))}
                />
                <span className="text-xs text-dim">
                  Yours {when(each.savedHereAt)} · the file’s {when(each.item.savedAt)}
                </span>
              </div>
            ))}
          </section>
        ))}
        <div className="flex justify-end">
          <button
            className="btn btn-accent"
            disabled={taken.length === 0}
            onClick={() => void reporting('Not all was restored.', () => take(taken))}
          >
            Restore
          </button>
        </div>
      </div>
    </Dialog>
  );
}

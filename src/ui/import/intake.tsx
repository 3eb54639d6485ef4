import { count } from '../../dice/dice';
import { batchesOf, type Batch } from '../../import/batches';
import { loadTarget } from '../../import/entries';
import { readFile } from '../../import/read';
import type { Saved } from '../../saves/format';
import { compareLibrary, type Library } from '../../saves/library-file';
import { storeEncounter } from '../../saves/collection';
import { saveNow } from '../../store/autosave';
import { refreshLibrary } from '../../store/library';
import { causeOf, notify } from '../../store/notices';
import { openAsNew } from '../../store/open-new';
import { useSession } from '../../store/session';
import { refreshStored, useStored } from '../../store/stored';
import { openDialog } from '../kit/dialogs';
import { RestoreDialog } from '../library/RestoreDialog';
import { showPreview } from './Preview';

/** An exported encounter is always a new copy, so it overwrites nothing. */
async function takeEncounters(saves: Saved[], alone: boolean): Promise<void> {
  if (saves[0] && alone) return openAsNew(saves[0]);
  for (const saved of saves) await storeEncounter(saved);
  await refreshStored();
  notify({ text: `Added ${count(saves.length, 'encounter')} to Home.` });
}

async function takeLibraries(libraries: Library[]): Promise<void> {
  const latest = <Item extends { id: string; savedAt: number }>(items: Item[]): Item[] => [
    ...new Map(items.sort((first, second) => first.savedAt - second.savedAt).map((item) => [item.id, item])).values(),
  ];
  const library = {
    shelf: latest(libraries.flatMap(({ shelf }) => shelf)),
    encounters: latest(libraries.flatMap(({ encounters }) => encounters)),
  };
  await saveNow();
  openDialog(<RestoreDialog arrivals={await compareLibrary(library, await refreshLibrary())} />);
}

/** Fetches the rules that a file's ending points to while it is being parsed. A wrong guess costs nothing but the fetch. */
function fetchAhead({ name }: File, open: string | undefined): void {
  if (/\.chum/i.test(name)) loadTarget(open ?? (/\.chum5/i.test(name) ? 'sr5' : 'sr4')).catch(() => undefined);
}

export async function takeFiles(given: File[] | string): Promise<void> {
  const files = typeof given === 'string' ? [new File([given], 'The pasted text')] : given;
  const open = useSession.getState().session?.ruleset.id;
  const [saves, libraries, batches, faults]: [Saved[], Library[], Batch[], string[]] = [[], [], [], []];
  for (const file of files) {
    fetchAhead(file, open);
    try {
      const reading = await readFile(file);
      if (reading.hasLostLetters)
        faults.push(
          `Some letters in ${file.name} are not UTF-8, and show as \ufffd. Import the original file to keep them.`,
        );
      if (reading.type === 'encounter') saves.push(reading.saved);
      else if (reading.type === 'library') libraries.push(reading.library);
      else batches.push(...(await batchesOf(reading, open, useStored.getState().heads?.[0]?.ruleset)));
    } catch (error) {
      faults.push(`${file.name} was not imported. ${causeOf(error)}`);
    }
  }
  if (faults.length > 0) notify({ text: faults.join(' '), fault: true });
  if (saves.length > 0) await takeEncounters(saves, files.length === 1);
  if (batches.length > 0) showPreview(batches);
  if (libraries.length > 0) await takeLibraries(libraries);
}

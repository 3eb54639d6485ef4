import { Copy, Download, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { cardOf } from '../../rulesets/cards';
import type { Head } from '../../saves/database';
import { loadWhole, markDeleted, storeChange, storeCopy } from '../../saves/collection';
import { notify, reporting, useNotices } from '../../store/notices';
import { encounterAddress, exportEncounter } from '../../store/open';
import { refreshStored } from '../../store/stored';
import { TextInput } from '../forms/inputs';
import { IconButton } from '../kit/IconButton';

function change(whatFailed: string, job: () => Promise<unknown>): void {
  void reporting(whatFailed, job).then(refreshStored);
}

async function remove({ id, title }: Head): Promise<void> {
  // The party reads its wounds from the encounters, so it must look once more.
  await (await import('../../store/library')).refreshLibrary();
  await markDeleted(id, true);
  const text = `Deleted ${title}.`;
  // This notice replaces that of a namesake, and so must undo for both.
  const earlier = useNotices.getState().notices.find((notice) => notice.text === text)?.action;
  const run = (): void => {
    earlier?.run();
    change('It could not be brought back.', () => markDeleted(id, false));
  };
  notify({ text, action: { label: 'Undo', run } });
}

export function EncounterRow({ head }: { head: Head }): ReactElement {
  const { id, title, ruleset, savedAt } = head;
  const [renaming, setRenaming] = useState(false);
  const rename = (value: string): void => {
    setRenaming(false);
    if (value.trim())
      change('It could not be renamed.', () =>
        storeChange(id, { type: 'set', path: ['title'], value: value.trim(), label: 'Rename' }),
      );
  };
  return (
    <li className="flex items-center gap-0.5 border-b py-1 pr-1 last:border-0">
      {renaming ? (
        <div
          className="flex-1 px-2"
          ref={(holder) => holder?.querySelector('input')?.focus()}
          onFocus={({ currentTarget }) => currentTarget.querySelector('input')?.select()}
          onBlur={() => setRenaming(false)}
        >
          <TextInput label="New title" value={title} onChange={rename} />
        </div>
      ) : (
        <a
          href={encounterAddress(id)}
          className="flex min-h-11 min-w-0 flex-1 flex-col justify-center rounded px-3 leading-tight hover:text-accent"
        >
          <span className="truncate font-semibold">{title}</span>
          <span className="text-xs text-dim">
            {cardOf(ruleset)?.name} ·{' '}
            {new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
          </span>
        </a>
      )}
      <IconButton icon={Pencil} label="Rename" aria-description={title} onClick={() => setRenaming(true)} />
      <IconButton
        icon={Copy}
        label="Copy"
        aria-description={title}
        onClick={() => change('It could not be copied.', async () => storeCopy(await loadWhole(id), 'copy'))}
      />
      <IconButton
        icon={Download}
        label="Export"
        aria-description={title}
        onClick={() => change('It could not be exported.', async () => exportEncounter(await loadWhole(id)))}
      />
      <IconButton
        icon={Trash2}
        label="Delete"
        aria-description={title}
        onClick={() => change('It could not be deleted.', () => remove(head))}
      />
    </li>
  );
}

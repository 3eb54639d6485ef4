import { Plus } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { useRuleset } from '../../store/hooks';
import { notify } from '../../store/notices';
import { dispatch } from '../../store/session';
import { openAdd } from '../dashboard/commands';
import { readQuickLine } from './quick-line';

export function QuickAdd(): ReactElement {
  const { meat } = useRuleset();
  const [line, setLine] = useState('');
  const add = (event: FormEvent): void => {
    event.preventDefault();
    const read = readQuickLine(line);
    if (typeof read === 'string') return notify({ text: read });
    const icons = Array.from({ length: read.copies }, (_, copy) => ({
      name: read.copies === 1 ? read.name : `${read.name} ${copy + 1}`,
      side: read.player ? ('player' as const) : ('enemy' as const),
      visibility: 'known' as const,
      stats: meat.make(read.initiative, read.passes),
    }));
    if (dispatch({ type: 'insert', fragment: { icons }, label: `Add ${line.trim()}` })) setLine('');
  };
  return (
    <>
      <form className="min-w-0 flex-1" onSubmit={add}>
        <input
          id="quick-add"
          aria-label="Quick add"
          title={`${meat.hint}. End with "pc" for a player.`}
          placeholder={meat.hint.split(':')[0]}
          autoComplete="off"
          maxLength={120}
          className="input w-full"
          value={line}
          onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
          onChange={(event) => setLine(event.target.value)}
        />
      </form>
      <button className="btn" onClick={openAdd}>
        <Plus size={16} aria-hidden /> Add
      </button>
    </>
  );
}

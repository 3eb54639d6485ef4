import { Plus } from 'lucide-react';
import { useState, type SyntheticEvent, type ReactElement } from 'react';
import { copyName } from '../../engine/fragment';
import { kindOf } from '../../engine/ruleset';
import { countDoubt } from '../../import/text/counts';
import { useRuleset } from '../../store/hooks';
import { notify } from '../../store/notices';
import { dispatch } from '../../store/session';
import { openAdd } from '../dashboard/tool-commands';
import { rangeFault } from '../forms/ranges';
import { exampleOf, readQuickLine } from './quick-line';

export function QuickAdd(): ReactElement {
  const { meat, iconKinds } = useRuleset();
  const [line, setLine] = useState('');
  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    const read = readQuickLine(line, meat);
    if (typeof read === 'string') return notify({ text: read });
    const stats = meat.make(read.initiative, read.passes);
    const fault = rangeFault(kindOf(iconKinds, stats).stats, stats);
    if (fault) return notify({ text: fault });
    const icons = Array.from({ length: read.copies }, (_, copy) => ({
      name: read.copies === 1 ? read.name : copyName(read.name, stats.kind, copy + 1),
      side: read.player ? ('player' as const) : ('enemy' as const),
      visibility: 'known' as const,
      stats,
    }));
    if (!dispatch({ type: 'insert', fragment: { icons }, label: `Add ${line.trim()}` })) return;
    setLine('');
    const doubt = read.copies === 1 && !read.player && countDoubt(read.name);
    if (doubt) notify({ text: doubt });
  };
  const isTyped = line.trim() !== '';
  return (
    <form className="relative flex min-w-0 flex-1 gap-1.5" onSubmit={add}>
      <input
        id="quick-add"
        aria-label="Quick add"
        aria-describedby="quick-add-hint"
        placeholder={exampleOf(meat)}
        autoComplete="off"
        maxLength={120}
        className="peer input w-full"
        value={line}
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        onChange={(event) => setLine(event.target.value)}
      />
      <p
        id="quick-add-hint"
        className="pointer-events-none absolute inset-x-0 bottom-full mb-2 hidden rounded border border-edge bg-raised px-2 py-1 text-xs peer-focus:block"
      >
        <b className="font-semibold">Quick add</b> for meat combatants. {meat.hint}. End with “pc” for a player.
      </p>
      <button type="button" className={`btn ${isTyped ? 'btn-accent' : ''}`} onClick={isTyped ? add : openAdd}>
        <Plus size={16} aria-hidden /> Add
      </button>
    </form>
  );
}

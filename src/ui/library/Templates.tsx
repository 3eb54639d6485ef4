import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { count } from '../../dice/dice';
import { kindOf } from '../../engine/ruleset';
import { cardOf } from '../../rulesets/cards';
import { contentsOf } from '../../saves/keeping';
import type { Kept } from '../../saves/shelf';
import { shelve, shelveWithUndo } from '../../store/library';
import { reporting } from '../../store/notices';
import { openEmpty } from '../../store/open-new';
import { TextInput } from '../forms/inputs';
import { closeAllDialogs } from '../kit/dialogs';
import { Glyph } from '../kit/Glyph';
import { IconButton } from '../kit/IconButton';
import { dropIn } from './drop-in';

const MOST_SHOWN = 50;

function captionOf({ ruleset, encounter }: Kept): string {
  const [nodes, icons] = [Object.values(encounter.nodes), Object.values(encounter.icons)];
  const [node, icon] = [nodes[0], icons[0]];
  if (!node) return icon && icons.length === 1 ? ruleset.summary(encounter, icon).caption : count(icons.length, 'icon');
  const place = nodes.length === 1 ? ruleset.nodeSummary(encounter, node).caption : count(nodes.length, 'node');
  return icons.length > 0 ? `${place} · ${count(icons.length, 'icon')}` : place;
}

const folded = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function matches(template: Kept, query: string): boolean {
  const { title, nodes, icons } = template.encounter;
  const things = [...Object.values(nodes), ...Object.values(icons)];
  const words = folded(
    [title, captionOf(template), ...things.flatMap(({ name, looks, notes }) => [name, looks, notes])].join(' '),
  );
  return folded(query)
    .split(/\s+/)
    .every((word) => words.includes(word));
}

function add({ ruleset, encounter }: Kept, inEncounter: boolean): void {
  void reporting('The template could not be added.', async () => {
    if (!inEncounter) await openEmpty(ruleset.id);
    if (dropIn(contentsOf(encounter), `Add ${encounter.title}`)) closeAllDialogs();
  });
}

function Template({ template, inEncounter }: { template: Kept; inEncounter: boolean }): ReactElement {
  const { id, ruleset, encounter } = template;
  const { title } = encounter;
  const [node, icon] = [Object.values(encounter.nodes)[0], Object.values(encounter.icons)[0]];
  const kind = node ? kindOf(ruleset.nodeKinds, node.stats) : icon && kindOf(ruleset.iconKinds, icon.stats);
  const change = (job: () => Promise<void>): void => void reporting('The template could not be changed.', job);
  return (
    <li className="flex items-center gap-2 border-b py-1 last:border-0">
      <Glyph name={kind?.glyph ?? 'square'} className="shrink-0 text-lg text-accent" />
      <TextInput
        label="Template name"
        value={title}
        className="flex-1 border-transparent bg-transparent px-1 font-semibold"
        onChange={(value) =>
          value.trim() &&
          change(() => shelve([{ ...template, savedAt: Date.now(), encounter: { ...encounter, title: value.trim() } }]))
        }
      />
      <span className="flex-1 truncate text-xs text-dim">
        {[!inEncounter && cardOf(ruleset.id)?.name, captionOf(template)].filter(Boolean).join(' · ')}
      </span>
      <button
        className="btn"
        aria-label={`${inEncounter ? 'Add' : 'Open'} ${title}`}
        onClick={() => add(template, inEncounter)}
      >
        {inEncounter ? 'Add' : 'Open'}
      </button>
      <IconButton
        icon={Trash2}
        label={`Delete the template ${title}`}
        onClick={() => change(() => shelveWithUndo(`Deleted ${title}.`, [], [id]))}
      />
    </li>
  );
}

export function Templates({ templates, inEncounter }: { templates: Kept[]; inEncounter: boolean }): ReactElement {
  const [query, setQuery] = useState('');
  const found = query ? templates.filter((template) => matches(template, query)) : templates;
  return (
    <section aria-label="Templates" className="space-y-2">
      <div className="flex items-center gap-1.5">
        <h3 className="heading flex-1">Templates</h3>
        {templates.length > 0 && (
          <input
            type="search"
            aria-label="Search the templates"
            placeholder="Search"
            className="input w-64"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && found.length === 1 && found[0] && add(found[0], inEncounter)}
          />
        )}
      </div>
      {found.length === 0 ? (
        <p className="rounded-lg border border-dashed p-3 text-dim">
          {templates.length > 0
            ? 'No template has those words.'
            : 'Select an icon or a node, and tap the bookmark in the inspector.'}
        </p>
      ) : (
        <ul className="rounded-lg border px-3">
          {found.slice(0, MOST_SHOWN).map((template) => (
            <Template key={template.id} template={template} inEncounter={inEncounter} />
          ))}
        </ul>
      )}
      {found.length > MOST_SHOWN && <p className="text-dim">Search to find the other {found.length - MOST_SHOWN}.</p>}
    </section>
  );
}

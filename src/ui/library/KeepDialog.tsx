import { useMemo, useState, type ReactElement } from 'react';
import { count } from '../../dice/dice';
import { thingOf, type Id } from '../../engine/encounter';
import { LONGEST_NAME } from '../../engine/fields';
import { nodesOf } from '../../engine/relations';
import { loadHandbook } from '../../rulesets/extras';
import { systemAround, templateOf, withOccupants } from '../../saves/keeping';
import { enemiesWhoLeft, withPostsManned } from '../../saves/last-online';
import { useRuleset } from '../../store/hooks';
import { useEncounter } from '../../store/use-encounter';
import { newTemplate, shelveWithUndo } from '../../store/library';
import { reporting } from '../../store/notices';
import { currentSession } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { closeDialog } from '../kit/dialogs';
import { addFromHere } from './party-actions';

export function KeepDialog({ id }: { id: Id }): ReactElement {
  const [played, ruleset] = [useEncounter(), useRuleset()];
  const encounter = useMemo(() => withPostsManned(ruleset, played, currentSession().history.past), [ruleset, played]);
  const ownName = thingOf(encounter, id)?.name ?? '';
  const [name, setName] = useState(ownName);
  const icon = encounter.icons[id];
  const system = icon ? [] : systemAround(encounter, id);
  const occupied = icon ? [] : withOccupants(encounter, [id]);
  const absent = icon
    ? []
    : enemiesWhoLeft(ruleset, encounter).filter((each) => nodesOf(encounter, each.id).length === 0);
  const keep = (job: () => Promise<void>): void =>
    void reporting('It could not be kept.', () => job().then(closeDialog));
  const template = (label: string, ids: Id[]): ReactElement => {
    const title = name.trim() || ownName;
    const save = async (): Promise<void> => {
      const kept = templateOf(ruleset, encounter, ids, title, await loadHandbook(ruleset.id));
      await shelveWithUndo(`Kept ${title} as a template.`, [newTemplate(ruleset, kept)]);
    };
    return (
      <button className="btn" onClick={() => keep(save)}>
        {label}
      </button>
    );
  };
  return (
    <Dialog title="Keep in the library" width="narrow">
      <div className="flex flex-col gap-2">
        <label className="flex flex-col gap-1">
          <span className="heading">Template name</span>
          <input
            className="input"
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {template(icon ? 'Keep as a template' : 'Keep the node alone', [id])}
        {occupied.length > 1 && template(`Keep the node with its ${count(occupied.length - 1, 'icon')}`, occupied)}
        {system.length > 1 &&
          template(`Keep the whole system of ${system.length} nodes`, withOccupants(encounter, system))}
        <p className="text-xs text-dim">
          A template is kept unharmed, and can be added to any encounter with these rules.
        </p>
        {absent.length > 0 && (
          <p className="line-clamp-3 text-xs text-warn">
            Left out, being in no node: {absent.map((each) => each.name).join(', ')}.
          </p>
        )}
        {icon && icon.side !== 'enemy' && (
          <button className="btn btn-accent mt-1" onClick={() => keep(() => addFromHere([icon]))}>
            Add to the party
          </button>
        )}
      </div>
    </Dialog>
  );
}

import { Pencil, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Path } from '../../engine/commands';
import type { Encounter } from '../../engine/encounter';
import { kindOf } from '../../engine/ruleset';
import { cardOf } from '../../rulesets/cards';
import { iconOfMember, isUpToDate, memberIdOf, monitorsOfMember, seatOf } from '../../saves/party';
import type { Kept } from '../../saves/shelf';
import { shelveWithUndo } from '../../store/library';
import { refreshStored, useStored } from '../../store/stored';
import { FieldForm } from '../forms/FieldForm';
import { Select, TextInput } from '../forms/inputs';
import { closeAllDialogs } from '../kit/dialogs';
import { Glyph } from '../kit/Glyph';
import { IconButton } from '../kit/IconButton';
import { Tags } from '../kit/Tags';
import { MonitorSlider } from '../order/MonitorSlider';
import { addFromHere, bringIn, playersOf, startWith, takePlayersFrom } from './party-actions';
import { attempt, clear, marked, useMember } from './party-queue';

function Member({ stored, here }: { stored: Kept; here: Encounter | undefined }): ReactElement {
  const [member, change] = useMember(stored);
  const [editing, setEditing] = useState(false);
  const { ruleset, encounter } = member;
  const icon = iconOfMember(member);
  const { name } = icon;
  const kind = kindOf(ruleset.iconKinds, icon.stats);
  const { caption, states } = ruleset.summary(encounter, icon);
  const set = (path: Path, value: unknown, label: string): void =>
    change((id) => ({ type: 'set', id, path, value, label }));
  return (
    <li className="border-b py-1.5 last:border-0">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Glyph name={kind.glyph} className="shrink-0 text-lg text-accent" />
        <div className="w-40 leading-tight">
          <p className="truncate font-semibold">{name}</p>
          <p className="truncate text-xs text-dim">{caption || kind.stats.label}</p>
          <p className="flex flex-wrap gap-1 text-xs">
            <Tags states={states.filter(({ tone }) => tone === 'danger')} />
          </p>
        </div>
        <div className="flex flex-1 flex-wrap gap-1">
          {monitorsOfMember(member).map((monitor) => (
            <MonitorSlider
              key={monitor.track}
              owner={name}
              monitor={monitor}
              onFill={(boxes) => change((owner) => ({ type: 'fill', owner, track: monitor.track, boxes }))}
            />
          ))}
        </div>
        {marked(member).length > 0 && (
          <button className="btn" aria-label={`Clear ${name}`} onClick={() => clear([member])}>
            Clear
          </button>
        )}
        {here &&
          (isUpToDate(stored, here) ? (
            <span className="px-2 text-xs text-dim">Here</span>
          ) : (
            <button className="btn" aria-description={name} onClick={() => attempt(() => bringIn([member]))}>
              {seatOf(member, here) ? 'Update here' : 'Bring in'}
            </button>
          ))}
        <IconButton icon={Pencil} label={`Edit ${name}`} aria-expanded={editing} onClick={() => setEditing(!editing)} />
        <IconButton
          icon={Trash2}
          label={`Remove ${name} from the party`}
          onClick={() => attempt(() => shelveWithUndo(`${name} has left the party.`, [], [member.id]))}
        />
      </div>
      {editing && (
        <div className="space-y-2 py-2">
          <TextInput
            label="Name"
            value={name}
            onChange={(value) => value.trim() && set(['name'], value.trim(), 'name')}
          />
          <FieldForm
            field={kind.stats}
            value={icon.stats}
            onChange={(path, value, label) => set(['stats', ...path], value, label)}
          />
          <TextInput
            label="GM notes"
            placeholder="GM notes"
            long
            value={icon.notes}
            onChange={(value) => set(['notes'], value, 'notes')}
          />
        </div>
      )}
    </li>
  );
}

function Members({
  members,
  rulesetId,
  here,
}: {
  members: Kept[];
  rulesetId: string;
  here: Encounter | undefined;
}): ReactElement {
  const absent = members.filter((member) => !here || !isUpToDate(member, here));
  const hurt = members.filter((member) => marked(member).length > 0);
  const points = hurt.flatMap(monitorsOfMember).find(({ style }) => style === 'points');
  // A change of address closes the library. Closing it again afterwards would shut whatever the GM has opened since.
  const begin = (): Promise<void> => (here ? bringIn(absent).then(closeAllDialogs) : startWith(members, rulesetId));
  return (
    <div className="rounded-lg border px-3 py-1.5">
      <div className="flex flex-wrap items-center gap-1.5 border-b pb-1.5">
        <h4 className="min-h-control flex-1 content-center font-display font-semibold">{cardOf(rulesetId)?.name}</h4>
        {hurt.length > 0 && (
          <button className="btn" onClick={() => clear(hurt)}>
            Clear all wounds{points && ` and ${points.label}`}
          </button>
        )}
        {absent.length > 0 && (
          <button className="btn btn-accent" onClick={() => attempt(begin)}>
            {here ? 'Bring in the party' : 'New encounter with the party'}
          </button>
        )}
      </div>
      <ul>
        {members.map((member) => (
          <Member key={member.id} stored={member} here={here} />
        ))}
      </ul>
    </div>
  );
}

/** In an encounter, it shows only the members who play by its rules. */
export function Party({
  members,
  here,
  hereId,
}: {
  members: Kept[];
  here: Encounter | undefined;
  hereId?: string;
}): ReactElement {
  useEffect(() => void refreshStored(), []);
  const others = (useStored().heads ?? []).filter(
    ({ id, ruleset }) => id !== hereId && (!here || ruleset === here.ruleset),
  );
  const outsiders = here ? playersOf(here).filter((icon) => !members.some(({ id }) => id === memberIdOf(icon))) : [];
  return (
    <section aria-label="Party" className="space-y-2">
      <div className="flex flex-wrap items-center gap-1.5">
        <h3 className="heading flex-1">Party</h3>
        {outsiders.length > 0 && (
          <button
            className="btn"
            aria-description={outsiders.map(({ name }) => name).join(', ')}
            onClick={() => attempt(() => addFromHere(outsiders))}
          >
            Add this encounter’s players
          </button>
        )}
        {others.length > 0 && (
          <Select
            label="Take the players from"
            className="w-48"
            options={others.map(({ id, title }) => ({ value: id, label: title }))}
            onChange={(id) => attempt(() => takePlayersFrom(id))}
          />
        )}
      </div>
      {members.length === 0 && (
        <p className="rounded-lg border border-dashed p-3 text-dim">
          Import your players’ characters, or take them from an encounter. Their wounds, Edge and deck damage then
          follow them until you clear them.
        </p>
      )}
      {[...new Set(members.map(({ ruleset }) => ruleset.id))].map((id) => (
        <Members key={id} rulesetId={id} members={members.filter(({ ruleset }) => ruleset.id === id)} here={here} />
      ))}
    </section>
  );
}

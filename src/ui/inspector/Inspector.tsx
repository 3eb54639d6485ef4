import { Copy, Maximize2, Trash2, X, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../engine/commands';
import { thingOf, type Icon, type Id, type MatrixNode, type Visibility } from '../../engine/encounter';
import { kindOf, type Kind } from '../../engine/ruleset';
import { useDerived, useRuleset } from '../../store/hooks';
import { dispatch, foresee } from '../../store/session';
import { select, useView } from '../../store/view';
import { FieldForm } from '../forms/FieldForm';
import { TextInput } from '../forms/inputs';
import { Dialog } from '../kit/Dialog';
import { openDialog } from '../kit/dialogs';
import { Glyph } from '../kit/Glyph';
import { Guard } from '../kit/Guard';
import { IconButton } from '../kit/IconButton';
import { Segmented } from '../kit/Segmented';
import { Tags } from '../kit/Tags';
import { KeepButton } from '../library/KeepButton';
import { duplicate } from '../map/placing';
import { Monitors } from '../order/Monitors';
import { visibilityOrder } from '../order/things';
import { usePanels } from '../rulesets/panels';
import { IconDetails } from './IconDetails';
import { Modifiers } from './Modifiers';
import { NodeDetails } from './NodeDetails';

const VISIBILITIES: { value: Visibility; label: string }[] = [
  { value: 'hidden', label: 'Hidden' },
  { value: 'seen', label: 'Looks only' },
  { value: 'known', label: 'Known' },
];

function RulesetPanel({ thing }: { thing: Icon | MatrixNode }): ReactElement | null {
  const { IconPanel, NodePanel } = usePanels(useRuleset().id) ?? {};
  const Panel = 'side' in thing ? IconPanel : NodePanel;
  return Panel ? <Panel id={thing.id} /> : null;
}

/** An icon in the order has its monitors on its row; a node or a dormant icon has them here. */
function Condition({ thing }: { thing: Icon | MatrixNode }): ReactElement {
  const { id, name } = thing;
  const { caption, states, monitors } = useDerived((encounter, ruleset) => {
    const [icon, node] = [encounter.icons[id], encounter.nodes[id]];
    const summary = icon ? ruleset.summary(encounter, icon) : node && ruleset.nodeSummary(encounter, node);
    return {
      caption: summary?.caption,
      states: summary?.states ?? [],
      monitors: node || icon?.dormant ? ruleset.monitors(encounter, id) : [],
    };
  });
  return (
    <div className="flex flex-wrap items-center gap-1 text-xs">
      <span className="text-dim">{caption}</span>
      <Tags states={states} />
      <Monitors id={id} name={name} monitors={monitors} />
    </div>
  );
}

function set({ id, name }: Icon | MatrixNode, path: Path, value: unknown, label: string): void {
  dispatch({ type: 'set', id, path, value, label: `Edit ${name}: ${label}` });
}

function useKind(thing: Icon | MatrixNode): Kind<{ kind: string }> {
  const { iconKinds, nodeKinds } = useRuleset();
  return kindOf('side' in thing ? iconKinds : nodeKinds, thing.stats);
}

function Stats({ thing }: { thing: Icon | MatrixNode }): ReactElement {
  const field = useKind(thing).stats;
  return (
    <div className="space-y-2">
      <Guard name="This ruleset’s panel">
        <RulesetPanel thing={thing} />
      </Guard>
      <h3 className="heading pt-1">{field.label}</h3>
      <FieldForm
        field={field}
        value={thing.stats}
        onChange={(path, value, label) => set(thing, ['stats', ...path], value, label)}
      />
    </div>
  );
}

function StatsDialog({ id }: { id: Id }): ReactElement {
  const thing = useDerived((encounter) => thingOf(encounter, id));
  return (
    <Dialog title={thing?.name ?? 'Deleted'} width="wide">
      <div className="gap-8 md:columns-2">{thing && <Stats thing={thing} />}</div>
    </Dialog>
  );
}

function ThingInspector({ thing }: { thing: Icon | MatrixNode }): ReactElement {
  const { id, name } = thing;
  const isIcon = 'side' in thing;
  const kind = useKind(thing);
  const { IconSwitches } = usePanels(useRuleset().id) ?? {};
  const stats = <Stats thing={thing} />;
  return (
    <div className="space-y-2 p-3 pt-2">
      <h2 className="sr-only">{name}</h2>
      <div className="flex items-center gap-1.5">
        <Glyph name={kind.glyph} className="shrink-0 text-lg text-accent" />
        <TextInput
          label="Name"
          value={name}
          className="px-1.5 font-display text-base font-semibold"
          onChange={(value) => value.trim() && set(thing, ['name'], value.trim(), 'name')}
        />
        <IconButton icon={X} label="Close the inspector" onClick={() => select(null)} />
      </div>
      <Condition thing={thing} />
      <Guard name="This ruleset’s panel">{isIcon && IconSwitches && <IconSwitches id={id} />}</Guard>
      <div className="-mx-1.5 flex flex-wrap">
        {isIcon && (
          <button
            className="btn btn-quiet text-xs"
            title="Show its actions along the bottom, out of turn"
            onClick={() => useView.setState({ actingAs: id })}
          >
            <Zap size={15} aria-hidden /> Act now
          </button>
        )}
        <button
          className="btn btn-quiet text-xs"
          title="All its stats, with more room"
          onClick={() => openDialog(<StatsDialog id={id} />)}
        >
          <Maximize2 size={14} aria-hidden /> Stats
        </button>
        <IconButton icon={Copy} label="Duplicate" onClick={() => duplicate(id)} />
        <KeepButton id={id} />
        <IconButton
          icon={Trash2}
          label="Delete"
          className="ml-auto"
          onClick={() => dispatch({ type: 'remove', ids: [id] })}
        />
      </div>
      <Segmented
        label="What the players see"
        value={thing.visibility}
        values={VISIBILITIES}
        onPress={(visibility) => foresee(visibilityOrder(id, name, visibility))}
        onChange={(visibility) => dispatch(visibilityOrder(id, name, visibility))}
      />
      {isIcon ? <IconDetails icon={thing} /> : <NodeDetails id={id}>{stats}</NodeDetails>}
      <h3 className="heading">Looks</h3>
      <TextInput
        label="Looks"
        placeholder="What the players see before they know it"
        long
        value={thing.looks}
        onChange={(value) => set(thing, ['looks'], value, 'looks')}
      />
      <h3 className="heading">GM notes</h3>
      <TextInput
        label="GM notes"
        placeholder="For your eyes only"
        long
        value={thing.notes}
        onChange={(value) => set(thing, ['notes'], value, 'notes')}
      />
      <Modifiers on={id} />
      {isIcon && stats}
    </div>
  );
}

function EncounterInspector(): ReactElement {
  const notes = useDerived((encounter) => encounter.notes);
  return (
    <div className="space-y-1 p-3 pt-1">
      <Modifiers on={null} />
      <h2 className="heading">GM notes</h2>
      <TextInput
        label="Encounter notes"
        placeholder="Notes for this run. Select an icon or a node to edit it here."
        long
        value={notes}
        className="min-h-20 text-xs"
        onChange={(value) => dispatch({ type: 'set', path: ['notes'], value, label: 'Edit notes' })}
      />
    </div>
  );
}

export function Inspector(): ReactElement {
  const selected = useView((view) => view.selected);
  const thing = useDerived((encounter) => thingOf(encounter, selected ?? ''));
  return thing ? <ThingInspector key={thing.id} thing={thing} /> : <EncounterInspector />;
}

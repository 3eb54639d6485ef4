import { Copy, Maximize2, Trash2, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Id, Visibility } from '../../engine/encounter';
import { useDerived, useRuleset } from '../../store/hooks';
import { dispatch, foresee } from '../../store/session';
import { select, useView } from '../../store/view';
import { TextInput } from '../forms/inputs';
import { openDialog } from '../kit/dialogs';
import { Glyph } from '../kit/Glyph';
import { Guard } from '../kit/Guard';
import { IconButton } from '../kit/IconButton';
import { Cross } from '../kit/pictures';
import { Segmented } from '../kit/Segmented';
import { Tags } from '../kit/Tags';
import { KeepButton } from '../library/KeepButton';
import { duplicate } from '../map/placing';
import { Monitors } from '../order/Monitors';
import { sideTone, visibilityOrder } from '../order/things';
import { useHandbook } from '../rulesets/handbook';
import { usePanels } from '../rulesets/panels';
import { IconDetails } from './IconDetails';
import { Modifiers } from './Modifiers';
import { NodeDetails } from './NodeDetails';
import { Stats, StatsDialog } from './Stats';
import { edit, useFromThing, useIsIcon, useKind } from './thing';

const VISIBILITIES: { value: Visibility; label: string }[] = [
  { value: 'hidden', label: 'Hidden' },
  { value: 'seen', label: 'Looks only' },
  { value: 'known', label: 'Known' },
];

interface Named {
  id: Id;
  name: string;
}

/** An icon in the order has its monitors on its row; a node or a dormant icon has them here. */
function Condition({ id, name }: Named): ReactElement {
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

function WhatPlayersSee({ id, name }: Named): ReactElement {
  return (
    <Segmented
      label="What the players see"
      value={useFromThing(id, ({ visibility }) => visibility) ?? 'hidden'}
      values={VISIBILITIES}
      onPress={(visibility) => foresee(visibilityOrder(id, name, visibility))}
      onChange={(visibility) => dispatch(visibilityOrder(id, name, visibility))}
    />
  );
}

function Writing({
  id,
  part,
  label,
  hint,
}: {
  id: Id;
  part: 'looks' | 'notes';
  label: string;
  hint: string;
}): ReactElement {
  return (
    <>
      <h3 className="heading">{label}</h3>
      <TextInput
        label={label}
        placeholder={hint}
        long
        value={useFromThing(id, (thing) => thing[part]) ?? ''}
        onChange={(value) => edit(id, [part], value, part)}
      />
    </>
  );
}

export function ThingInspector({ id }: { id: Id }): ReactElement {
  const name = useFromThing(id, (thing) => thing.name) ?? '';
  const isIcon = useIsIcon(id);
  const kind = useKind(id);
  const { IconSwitches } = usePanels(useRuleset().id) ?? {};
  const tone = useFromThing(id, (thing) => ('side' in thing ? sideTone(thing) : 'accent'));
  const handbook = useHandbook();
  const stats = <Stats id={id} />;
  return (
    <div className="space-y-2 p-3 pt-2">
      <h2 id="inspected" tabIndex={-1} className="sr-only">
        {name}
      </h2>
      <div className="flex items-center gap-1.5">
        {kind && <Glyph name={kind.glyph} data-tone={tone} className="shrink-0 text-lg text-tone" />}
        <TextInput
          label="Name"
          value={name}
          className="px-1.5 font-display text-base font-semibold"
          onChange={(value) => value.trim() && edit(id, ['name'], value.trim(), 'name')}
        />
        <IconButton icon={Cross} label="Close the inspector" onClick={() => select(null)} />
      </div>
      <Condition id={id} name={name} />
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
        <IconButton icon={Copy} label="Duplicate" onClick={() => duplicate(id, handbook)} />
        <KeepButton id={id} />
        <IconButton
          icon={Trash2}
          label="Delete"
          className="ml-auto"
          onClick={() => dispatch({ type: 'remove', ids: [id] })}
        />
      </div>
      <WhatPlayersSee id={id} name={name} />
      {isIcon ? <IconDetails id={id} name={name} /> : <NodeDetails id={id}>{stats}</NodeDetails>}
      <Writing id={id} part="looks" label="Looks" hint="What the players see before they know it" />
      <Writing id={id} part="notes" label="GM notes" hint="For your eyes only" />
      <Modifiers on={id} />
      {isIcon && stats}
    </div>
  );
}

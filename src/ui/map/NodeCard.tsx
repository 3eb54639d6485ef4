import { Handle, Position } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import { modifierStates } from '../../engine/modifiers';
import { iconsIn } from '../../engine/relations';
import { kindOf, type NodeSummary } from '../../engine/ruleset';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { useView } from '../../store/view';
import { Boxes } from '../kit/Boxes';
import { Glyph } from '../kit/Glyph';
import { IconButton } from '../kit/IconButton';
import { Eye } from '../kit/pictures';
import { Tags } from '../kit/Tags';
import { sideTone, visibilityOrder } from '../order/things';
import { IconChip, type Chip } from './IconChip';
import { MOST_CHIPS } from './placing';

function Meter({
  name,
  meter: { label, value, max, tone, note },
}: {
  name: string;
  meter: NonNullable<NodeSummary['meter']>;
}): ReactElement {
  return (
    <div
      role="meter"
      aria-label={`${name} ${label}`}
      aria-valuemin={0}
      aria-valuemax={Math.max(max, value)}
      aria-valuenow={value}
      aria-valuetext={`${value} of ${max}`}
      data-tone={tone}
    >
      <div className="flex justify-between gap-2 text-[11px] leading-tight">
        <span className="font-display font-semibold whitespace-nowrap text-tone">{`${value} of ${max}`}</span>
        <span className="text-right text-dim">{note}</span>
      </div>
      <div className="mt-0.5 h-1 rounded-full bg-line">
        <div
          className="h-full rounded-full bg-tone"
          style={{ width: `${Math.min(100, (100 * value) / Math.max(1, max))}%` }}
        />
      </div>
    </div>
  );
}

/** Each card selects its own record, so that a change to one node renders no other. */
export const NodeCard = memo(
  function NodeCard({ id }: { id: Id }): ReactElement | null {
    const selected = useView((view) => view.selected === id);
    const shown = useDerived((encounter, ruleset) => {
      const node = encounter.nodes[id];
      if (!node) return null;
      const summary = ruleset.nodeSummary(encounter, node);
      const icons = iconsIn(encounter, id);
      const actor = ruleset.order.actor(encounter);
      const chips = icons.slice(0, MOST_CHIPS).map((icon): Chip => ({
        id: icon.id,
        name: icon.name,
        glyph: kindOf(ruleset.iconKinds, icon.stats).glyph,
        tone: sideTone(icon),
        hidden: icon.visibility === 'hidden',
        dormant: icon.dormant,
        acting: icon.id === actor,
        trouble: ruleset.summary(encounter, icon).states.find(({ tone }) => tone === 'danger')?.label,
      }));
      const states = [...summary.states, ...modifierStates(encounter, id)];
      const { glyph } = kindOf(ruleset.nodeKinds, node.stats);
      return {
        ...summary,
        states,
        name: node.name,
        hidden: node.visibility === 'hidden',
        glyph,
        chips,
        more: icons.length - chips.length,
        monitors: ruleset.monitors(encounter, id),
      };
    });
    if (!shown) return null;
    const { name, hidden, glyph, tone, caption, states, meter, chips, more, monitors } = shown;
    return (
      <div
        data-node={id}
        data-tone={tone}
        className={`w-52 space-y-1.5 rounded-md border-[1.5px] border-tone/70 bg-panel p-2 text-ink ${hidden ? 'border-dashed' : ''} ${selected ? 'outline-2 outline-offset-2 outline-accent' : ''}`}
      >
        <div className="flex items-center gap-2">
          <Glyph name={glyph} className="shrink-0 text-2xl text-tone" />
          <div className="min-w-0 flex-1 leading-tight">
            <div className={`font-display text-[15px] font-semibold break-words ${hidden ? 'text-dim' : ''}`}>
              {name}
            </div>
            <div className="text-[11px] text-dim">{caption}</div>
          </div>
          {hidden && (
            <IconButton
              icon={Eye}
              label={`Reveal ${name}`}
              className="nodrag -m-1.5"
              onClick={(event) => (event.stopPropagation(), dispatch(visibilityOrder(id, name, 'known')))}
            />
          )}
        </div>
        {meter && <Meter name={name} meter={meter} />}
        <div className="flex flex-wrap items-center gap-1 text-[11px] [--box:6px] empty:hidden">
          {monitors.map((monitor) => monitor.filled > 0 && <Boxes key={monitor.track} monitor={monitor} />)}
          <Tags states={states} />
        </div>
        <div className="flex flex-wrap items-center gap-1 empty:hidden">
          {chips.map((chip) => (
            <IconChip key={chip.id} {...chip} node={id} />
          ))}
          {more > 0 && <span className="text-xs text-dim">and {more} more</span>}
        </div>
        <Handle type="source" position={Position.Right} title="Drag to another node to link them" />
      </div>
    );
  },
  (before, after) => before.id === after.id,
);

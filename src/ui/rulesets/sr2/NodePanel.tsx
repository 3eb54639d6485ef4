import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { make, type Field } from '../../../engine/fields';
import { iconsIn } from '../../../engine/relations';
import { signed, total } from '../../../engine/terms';
import { isCrashed } from '../../../rulesets/sr2/condition';
import { icBudget, nodeLimit } from '../../../rulesets/sr2/limits';
import { isMatrixIcon, nodeStats, type NodeKind, type NodeStats } from '../../../rulesets/sr2/stats';
import { bandOf, EFFICIENCY, loadOf, loadTerms, type Band } from '../../../rulesets/sr2/system-load';
import { notify } from '../../../store/notices';
import { dispatch } from '../../../store/session';
import { Select } from '../../forms/inputs';
import { Faults } from './Faults';
import { Gauge } from './Gauge';
import { RerollControls } from './RerollControls';
import { useReviews, useSr2 } from './use-reviews';

const KINDS = Object.entries(nodeStats).map(([value, { label }]) => ({ value: value as NodeKind, label }));

function effectOf(band: Band): string {
  const effect = band === 'Normal' ? '' : `: IC ${signed(EFFICIENCY[band])}`;
  return `${band}${effect}${band === 'Slowdown' ? ', and no system operations' : ''}`;
}

/** The system's limits show with its CPU, or `withLimits`. */
export function NodePanel({ id, withLimits }: { id: Id; withLimits?: boolean }): ReactElement | null {
  const review = useReviews().find(({ system }) => system.nodes.includes(id));
  const shown = useSr2((encounter) => {
    const node = encounter.nodes[id];
    const icons = iconsIn(encounter, id)
      .filter(isMatrixIcon)
      .filter((icon) => !icon.dormant && !isCrashed(encounter, icon));
    return (
      node && {
        node,
        ...loadOf(encounter, node),
        shares: icons.map((icon) => `${icon.name} ${total(loadTerms(encounter, icon))}`),
      }
    );
  });
  if (!shown) return null;
  const { node, load, woken, capacity, band, shares } = shown;
  const { name, stats } = node;
  const changeKind = (kind: NodeKind): void => {
    const value = make(nodeStats[kind] as Field<NodeStats>, { ...stats, kind } as NodeStats);
    const done = dispatch({ type: 'set', id, path: ['stats'], value, label: `Make ${name} another kind of node` });
    if (done && stats.kind === 'datastore' && stats.files.length > 0)
      notify({ text: `Only a datastore holds files. Undo brings back those of ${name}.` });
  };
  return (
    <section aria-label="System design" className="space-y-1.5 border-t pt-2 text-xs">
      <div className="flex items-center justify-between gap-2">
        <Select label="Kind of node" value={stats.kind} options={KINDS} onChange={changeKind} />
        <RerollControls id={id} name={name} locked={stats.locked} />
      </div>
      <Faults
        faults={
          review?.faults.filter((fault) => fault.node === id || (withLimits && fault.node === review.system.head)) ?? []
        }
      />
      <p>
        <b>{`Load ${load} of ${capacity}`}</b>
        {shares.length > 0 && ` (${shares.join(' + ')})`}. {effectOf(band)}.
      </p>
      {woken > load && (
        <p className="text-dim">{`If its dormant IC woke: ${woken} of ${capacity}. ${effectOf(bandOf(woken, capacity))}.`}</p>
      )}
      {review?.cpu && (withLimits || review.cpu.id === id) && (
        <div className="flex gap-3">
          <Gauge label="SPUs and junctions" value={review.counted} max={nodeLimit(review.cpu.stats)} />
          <Gauge label="Points of IC" value={review.points} max={icBudget(review.cpu.stats)} />
        </div>
      )}
    </section>
  );
}

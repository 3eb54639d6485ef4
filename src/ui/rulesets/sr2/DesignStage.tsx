import { Pencil } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { iconsIn } from '../../../engine/relations';
import { kindOf } from '../../../engine/ruleset';
import type { Review } from '../../../rulesets/sr2/design';
import { DUTIES, dutyOf, icBudget, nodeLimit, SPLIT } from '../../../rulesets/sr2/limits';
import { icLabel } from '../../../rulesets/sr2/programs';
import { ruleset } from '../../../rulesets/sr2/ruleset';
import { BAND_TONES } from '../../../rulesets/sr2/sheet';
import { isIc } from '../../../rulesets/sr2/stats';
import { bandOf, loadOf } from '../../../rulesets/sr2/system-load';
import { securityRating } from '../../../rulesets/sr2/systems';
import { select } from '../../../store/view';
import { openDialog } from '../../kit/dialogs';
import { Glyph } from '../../kit/Glyph';
import { IconButton } from '../../kit/IconButton';
import { Faults } from './Faults';
import { Gauge } from './Gauge';
import { GenerateButton } from './GenerateButton';
import { NodeDialog } from './NodeDialog';
import { RerollControls, rerollNodes } from './RerollControls';
import { useReviews, useSr2 } from './use-reviews';

function LoadCell({ load, capacity }: { load: number; capacity: number }): ReactElement {
  const band = bandOf(load, capacity);
  return (
    <td className="px-1.5 py-1 leading-tight whitespace-nowrap" data-tone={BAND_TONES[band]}>
      <span className="block font-display font-semibold text-tone">{`${load} of ${capacity}`}</span>
      <span className="text-dim">{band}</span>
    </td>
  );
}

const NodeRow = memo(function NodeRow({ id }: { id: Id }): ReactElement | null {
  const shown = useSr2((encounter) => {
    const node = encounter.nodes[id];
    const ics = iconsIn(encounter, id).filter(isIc);
    return (
      node && {
        node,
        ...loadOf(encounter, node),
        ics: ics.map((ic) => ({ duty: dutyOf(ic), label: icLabel(ic.stats.programs) })),
      }
    );
  });
  if (!shown) return null;
  const { node, load, woken, capacity, ics } = shown;
  const { glyph, stats } = kindOf(ruleset.nodeKinds, node.stats);
  return (
    <tbody className="border-t">
      <tr>
        <th scope="row" className="text-left font-normal">
          <button
            className="flex min-h-control items-center gap-1.5 py-1 text-left leading-tight"
            data-tone={node.stats.code.toLowerCase()}
            onClick={() => select(id)}
          >
            <Glyph name={glyph} className="shrink-0 text-lg text-tone" />
            <span>
              <span className="text-sm font-semibold">{node.name}</span>{' '}
              <span className="inline-block text-dim">{`${stats.label} · ${securityRating(node.stats)}`}</span>
            </span>
          </button>
        </th>
        <LoadCell load={load} capacity={capacity} />
        {woken > load ? <LoadCell load={woken} capacity={capacity} /> : <td />}
        <td className="w-px">
          <span className="flex">
            <IconButton icon={Pencil} label={`Edit ${node.name}`} onClick={() => openDialog(<NodeDialog id={id} />)} />
            <RerollControls id={id} name={node.name} locked={node.stats.locked} />
          </span>
        </td>
      </tr>
      {ics.length > 0 && (
        <tr>
          <td colSpan={4} className="pb-1.5 pl-6 leading-tight">
            {ics.map(({ duty, label }, place) => (
              <span key={place} className={`block ${duty === 'Active' ? '' : 'text-dim italic'}`}>
                {duty === 'Active' ? label : `${label} (${duty.toLowerCase()})`}
              </span>
            ))}
          </td>
        </tr>
      )}
    </tbody>
  );
});

function SystemReview({ review: { system, cpu, counted, points, byDuty, faults } }: { review: Review }): ReactElement {
  const title = cpu ? `${cpu.name}, ${securityRating(cpu.stats)}` : 'Without a CPU';
  return (
    <section aria-label={`System: ${title}`} className="space-y-2 rounded-md border bg-panel p-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-display text-base font-semibold">{title}</h3>
        <button className="btn text-xs" onClick={() => rerollNodes(system.nodes)}>
          Reroll unlocked nodes
        </button>
      </div>
      <div className="flex flex-wrap gap-x-4 gap-y-2">
        {cpu && <Gauge label="SPUs and junctions" value={counted} max={nodeLimit(cpu.stats)} />}
        {cpu && <Gauge label="Points of IC" value={points} max={icBudget(cpu.stats)} />}
        {points > 0 && (
          <dl className="flex gap-3">
            {DUTIES.map((duty) => (
              <div key={duty}>
                <dt className="text-xs text-dim">{duty}</dt>
                <dd className="font-display text-base leading-tight font-semibold">
                  {Math.round((100 * byDuty[duty]) / points)}%
                  <span className="block font-sans text-[11px] font-normal text-dim">usually {100 * SPLIT[duty]}</span>
                </dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {faults.length > 0 ? <Faults faults={faults} /> : <p className="text-xs text-calm">Within every limit.</p>}
      <table className="w-full text-xs">
        <thead>
          <tr className="text-left text-dim whitespace-nowrap *:px-1.5 *:font-normal *:first:pl-0">
            <th>Node and IC</th>
            <th>Load</th>
            <th>If woken</th>
            <th>
              <span className="sr-only">Edit, lock and reroll</span>
            </th>
          </tr>
        </thead>
        {system.nodes.map((id) => (
          <NodeRow key={id} id={id} />
        ))}
      </table>
    </section>
  );
}

export function DesignStage(): ReactElement {
  const reviews = useReviews();
  return (
    <section aria-label="Design" className="absolute inset-0 space-y-2 overflow-auto bg-ground p-2">
      <div className="flex items-center gap-3">
        <GenerateButton leading={reviews.length === 0} />
        <h2 className="text-xs text-dim">
          {reviews.length === 0
            ? 'Generate a system, or add nodes one by one.'
            : 'The checks advise. Nothing here stops you from playing.'}
        </h2>
      </div>
      {reviews.toReversed().map((review) => (
        <SystemReview key={review.system.head} review={review} />
      ))}
    </section>
  );
}

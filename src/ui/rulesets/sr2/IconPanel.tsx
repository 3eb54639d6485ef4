import { dequal } from 'dequal/lite';
import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { deckFaults } from '../../../rulesets/sr2/deck-limits';
import { DECKS, type DeckName } from '../../../rulesets/sr2/presets';
import { nuyen } from '../../../rulesets/sr2/sensors';
import { isDecker, isIc, type DeckerIcon } from '../../../rulesets/sr2/stats';
import { activeMp, sizeOf, storedMp } from '../../../rulesets/sr2/utilities';
import { dispatch } from '../../../store/session';
import { Select } from '../../forms/inputs';
import { ConstructBuilder } from './ConstructBuilder';
import { Gauge } from './Gauge';
import { useSr2 } from './use-reviews';

const STOCK = (Object.keys(DECKS) as DeckName[]).map((value) => ({ value, label: value }));

function DeckPanel({ decker: { id, name, stats } }: { decker: DeckerIcon }): ReactElement {
  const { response, ...hardware } = stats.deck;
  const haul = stats.downloads.reduce((sum, { value }) => sum + value, 0);
  const active = stats.utilities.filter(({ memory }) => memory === 'Active');
  return (
    <section aria-label="Deck" className="space-y-1.5 border-t pt-2 text-xs">
      <Select
        label="Stock deck"
        value={STOCK.find(({ value }) => dequal(DECKS[value], hardware))?.value}
        options={STOCK}
        className="w-full"
        onChange={(model) =>
          dispatch({
            type: 'set',
            id,
            path: ['stats', 'deck'],
            value: { ...DECKS[model], response },
            label: `Give ${name} a ${model}`,
          })
        }
      />
      <div className="flex gap-3">
        <Gauge label="Active Mp" value={activeMp(stats)} max={hardware.active} />
        <Gauge label="Stored Mp" value={storedMp(stats)} max={hardware.storage} />
      </div>
      <p className="text-dim">
        {active
          .map(
            (each) =>
              `${each.name} ${each.rating}${each.worn > 0 ? `, worn to ${Math.max(0, each.rating - each.worn)}` : ''} (${sizeOf(stats, each)} Mp)`,
          )
          .join(' · ')}
      </p>
      {haul > 0 && <p className="text-calm">Paydata in storage: {nuyen(haul)}</p>}
      {deckFaults(stats).map((fault) => (
        <p key={fault} className="text-warn">
          {fault}
        </p>
      ))}
    </section>
  );
}

export function IconPanel({ id }: { id: Id }): ReactElement | null {
  const icon = useSr2(({ icons }) => icons[id]);
  if (icon && isIc(icon)) return <ConstructBuilder ic={icon} />;
  return icon && isDecker(icon) && !icon.stats.frame ? <DeckPanel decker={icon} /> : null;
}

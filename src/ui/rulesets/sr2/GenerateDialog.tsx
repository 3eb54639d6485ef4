import { useState, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import {
  generation,
  HIGHEST_SEED,
  LARGEST,
  PLACINGS,
  SMALLEST,
  type Order,
  type Placing,
} from '../../../rulesets/sr2/generator/generate';
import { OWNERS, TRACKS, type Track } from '../../../rulesets/sr2/stats';
import { notify } from '../../../store/notices';
import { dispatch } from '../../../store/session';
import { showStage } from '../../../store/show-stage';
import { select } from '../../../store/view';
import { NumberInput } from '../../forms/inputs';
import { Dialog } from '../../kit/Dialog';
import { closeDialog } from '../../kit/dialogs';
import { Segmented } from '../../kit/Segmented';
import { freshSeed } from './seed';
import { currentEncounter, useSr2 } from './use-reviews';

const SIZES = [
  { value: 8, label: 'Small' },
  { value: 16, label: 'Medium' },
  { value: 30, label: 'Large' },
  { value: 60, label: 'Huge' },
];

const TRACK_NOTES: Record<Track, string> = {
  None: 'Blue, with no IC: a bulletin board or an advertising base.',
  Low: 'Green: a library, a subscription service or a telecom grid.',
  Moderate: 'Orange: the everyday business of a company, an office or a gang.',
  High: 'Red, with Black IC at the best vault: research, money and state secrets.',
  Ultra: 'Red, with Black IC at every vault and the CPU: a megacorp’s heart, or the military.',
};

const PLACING_NOTES: Record<Placing, string> = {
  'Start there': 'It goes below the present map, and the players’ deckers begin a run at its SAN.',
  'Join by SAN': 'Its SAN is linked to the newest SAN on the map, and everyone stays where they are.',
  'Replace the map': 'It takes the place of every node and the enemies in them. Undo brings them back.',
};

/** A GM who wants another try wants it of the same sort. */
const useLastOrder = create<Omit<Order, 'seed'>>(() => ({ track: 'Moderate', owner: 'Corporation', size: 16 }));

function named<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: value }));
}

function Row({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid items-baseline gap-x-3 gap-y-1 sm:grid-cols-[5rem_1fr]">
      <h3 className="heading">{title}</h3>
      <div className="flex flex-wrap items-center gap-2">{children}</div>
      {note && <p className="text-xs text-dim sm:col-start-2">{note}</p>}
    </div>
  );
}

export function GenerateDialog(): ReactElement {
  const [order, setOrder] = useState<Order>(() => ({ ...useLastOrder.getState(), seed: freshSeed() }));
  const [placing, setPlacing] = useState<Placing>('Start there');
  const hasMap = useSr2(({ nodes }) => Object.keys(nodes).length > 0);
  const change = (part: Partial<Order>): void => setOrder({ ...order, ...part });
  const build = (): void => {
    if (!dispatch(generation(currentEncounter(), order, placing))) return;
    useLastOrder.setState(order);
    closeDialog();
    showStage('Map');
    select(null);
    notify({ text: `Generated ${order.size} nodes from seed ${order.seed}.` });
  };
  return (
    <Dialog title="Generate a system">
      <div className="space-y-3">
        <Row title="Security" note={TRACK_NOTES[order.track]}>
          <Segmented
            label="Security track"
            value={order.track}
            values={named(TRACKS)}
            onChange={(track) => change({ track })}
          />
        </Row>
        <Row title="Owner">
          <Segmented label="Owner" value={order.owner} values={named(OWNERS)} onChange={(owner) => change({ owner })} />
        </Row>
        <Row title="Size">
          <Segmented label="Size" value={order.size} values={SIZES} onChange={(size) => change({ size })} />
          <NumberInput
            label="Nodes"
            value={order.size}
            min={SMALLEST}
            max={LARGEST}
            onChange={(size) => change({ size })}
          />
          <span className="text-xs text-dim">nodes</span>
        </Row>
        {hasMap && (
          <Row title="Place" note={PLACING_NOTES[placing]}>
            <Segmented label="Place" value={placing} values={named(PLACINGS)} onChange={setPlacing} />
          </Row>
        )}
        <Row title="Seed">
          <NumberInput
            label="Seed"
            value={order.seed}
            min={1}
            max={HIGHEST_SEED}
            onChange={(seed) => change({ seed })}
          />
          <span className="text-xs text-dim">The same seed and choices give the same system.</span>
        </Row>
        <div className="flex justify-end">
          <button className="btn btn-accent h-12 px-5" data-autofocus onClick={build}>
            Generate system
          </button>
        </div>
      </div>
    </Dialog>
  );
}

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { offers } from '../engine/actions';
import { promptOf, Refusal, type Command } from '../engine/commands';
import type { Encounter, Shape } from '../engine/encounter';
import { remove } from '../engine/fragment';
import { advance, canAmend, cancel } from '../engine/history';
import type { Ruleset } from '../engine/ruleset';
import { faultInEncounter } from '../engine/schema';
import { playersView } from '../table/players-view';
import { seatRoll, withPublicNames } from '../table/seat-roll';
import { handbookOf } from './handbooks';
import { RandomGm } from './random-play';
import { Table } from './table';

type OwnEdit = ConstructorParameters<typeof RandomGm>[2];

const COMMANDS_A_RUN = 125;
/** So few that a starter's view is cut short. */
const FEW_LISTED = 2;
/** `npm run fuzz` raises it to 100,000 commands. */
const RUNS = (import.meta.env.MODE === 'fuzz' ? 100_000 : 1000) / COMMANDS_A_RUN;
const MARKER = 'S3CR3T';

function playRandomly(table: Table, gm: RandomGm, check: () => void): void {
  for (let sent = 0; sent < COMMANDS_A_RUN; sent++) {
    const order = gm.order(table.encounter);
    try {
      if (order.type === 'undo' || order.type === 'redo' || order.type === 'cancel') table[order.type]();
      else table.send(order);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    check();
  }
}

function expectSound({ ruleset, encounter }: Table): void {
  expect(faultInEncounter(ruleset, encounter)).toBeNull();
  expect(encounter.procedure?.prompt === null && encounter.procedure.agenda.length > 0).toBe(false);
  const outOfBounds = [...Object.keys(encounter.icons), ...Object.keys(encounter.nodes)].flatMap((id) => {
    // Everything that a panel reads must be readable.
    offers(ruleset, encounter, id);
    const [icon, node] = [encounter.icons[id], encounter.nodes[id]];
    if (icon) handbookOf(ruleset.id).figures(encounter, icon);
    if (icon) ruleset.summary(encounter, icon);
    if (node) ruleset.nodeSummary(encounter, node);
    return ruleset
      .monitors(encounter, id)
      .filter(({ filled, capacity, overflow = 0 }) => !(filled >= 0 && filled <= capacity + overflow));
  });
  expect(outOfBounds).toEqual([]);
  expect(ruleset.order.rows(encounter).filter(({ status }) => status === 'acting').length).toBeLessThan(2);
}

function expectAmendmentTakenBack({ ruleset, history, encounter, log }: Table, gm: RandomGm): void {
  const lines = log.slice(history.past.at(-1)?.logEnd);
  if (!canAmend(history) || promptOf(encounter)) return;
  const amendment = gm.amendment(encounter) as Command | undefined;
  const amended = amendment && advance(ruleset, history, amendment).history;
  if (!amended || !promptOf(amended.present.encounter)) return;
  const back = cancel(ruleset, amended);
  expect({ ...back.history.present.encounter, dice: encounter.dice }).toEqual(encounter);
  expect(back.lines).toEqual(lines);
}

/** It may take several presses, as when each of a new turn's rolls is dropped. */
function expectCancelToClose({ ruleset, history }: Table): void {
  let now = history;
  for (let presses = 0; presses < 20 && promptOf(now.present.encounter); presses++) now = cancel(ruleset, now).history;
  expect(promptOf(now.present.encounter)).toBeNull();
}

function withSecretsMarked(encounter: Encounter): Encounter {
  const marked = structuredClone(encounter);
  marked.notes = MARKER;
  marked.nextId += 7;
  marked.dice = [1, 2, 3, 4];
  for (const thing of [...Object.values(marked.icons), ...Object.values(marked.nodes)]) {
    thing.notes = MARKER;
    if (thing.visibility !== 'known') thing.name = MARKER;
    if (thing.visibility === 'hidden') thing.looks = MARKER;
  }
  return marked;
}

/** Hidden icons that have done nothing to anyone else can be taken out without the players' view changing. */
function withoutIdleHidden(encounter: Encounter): Encounter {
  const thinned = structuredClone(encounter);
  const entangled = Object.entries(encounter.relations).flatMap(([kind, sources]) =>
    kind === 'presence' ? [] : Object.entries(sources).flatMap(([from, targets]) => [from, ...Object.keys(targets)]),
  );
  for (const { id, visibility, side } of Object.values(encounter.icons)) {
    if (visibility === 'hidden' && side === 'enemy' && !entangled.includes(id)) remove(thinned, id);
  }
  return thinned;
}

function expectSecretsKept({ ruleset, encounter, board }: Table): void {
  const part = playersView(ruleset, encounter, FEW_LISTED);
  for (const other of [withSecretsMarked(encounter), withoutIdleHidden(encounter)]) {
    expect(playersView(ruleset, other)).toEqual(board);
    expect(playersView(ruleset, other, FEW_LISTED)).toEqual(part);
  }
}

/** The properties that every ruleset must have, played from its starter. */
export function itHoldsUnderRandomPlay<S extends Shape>(
  ruleset: Ruleset<S>,
  starter: Encounter<S>,
  ownEdit?: OwnEdit,
): void {
  const forSeeds = (seed: number, run: (table: Table, gm: RandomGm) => void): void =>
    fc.assert(
      fc.property(fc.noShrink(fc.noBias(fc.integer())), (gmSeed) =>
        run(new Table<Shape>(ruleset, starter, false), new RandomGm(ruleset, gmSeed, ownEdit)),
      ),
      { seed, numRuns: RUNS },
    );
  const timeout = RUNS * 10_000;

  it('has help for each action, and for nothing else', () => {
    const names = [...ruleset.iconActions, ...ruleset.nodeActions, ...ruleset.tableActions].map(({ name }) => name);
    expect(new Set(Object.keys(handbookOf(ruleset.id).help))).toEqual(new Set(names));
  });

  it('stays sound under random commands, and undoes to the start', { timeout }, () =>
    forSeeds(1, (table, gm) => {
      const start = table.encounter;
      playRandomly(table, gm, () => expectSound(table));
      while (table.history.past.length > 0) table.undo();
      expect(table.encounter).toEqual(start);
    }),
  );

  it('goes back to a finished action when its amendment is cancelled', { timeout }, () =>
    forSeeds(4, (table, gm) => playRandomly(table, gm, () => expectAmendmentTakenBack(table, gm))),
  );

  it('has no prompt that Cancel cannot close', { timeout }, () =>
    forSeeds(5, (table, gm) => playRandomly(table, gm, () => expectCancelToClose(table))),
  );

  it('shows the players the same view whatever the secrets are', { timeout }, () =>
    forSeeds(2, (table, gm) => playRandomly(table, gm, () => expectSecretsKept(table))),
  );

  it('writes no hidden name into the public log, or into a player’s roll', { timeout }, () =>
    forSeeds(3, (table, gm) => {
      let read = 0;
      let before = table.history;
      playRandomly(table, gm, () => {
        const { log, history, encounter } = table;
        const told =
          history.past.length >= before.past.length && history.present !== before.future.at(-1) ? log.slice(read) : [];
        const things = ({ icons, nodes }: Encounter): { name: string; looks: string; visibility: string }[] => [
          ...Object.values(icons),
          ...Object.values(nodes),
        ];
        const all = [before.present.encounter, history.past.at(-1)?.encounter ?? encounter, encounter].flatMap(things);
        const open = all.flatMap(({ name, looks, visibility }) =>
          visibility === 'hidden' ? [] : visibility === 'seen' ? [looks] : [name],
        );
        // Preset names such as "Agent" are ordinary words too.
        const secrets = things(starter)
          .map(({ name }) => name)
          .filter((name) => all.some((thing) => thing.name === name) && !open.some((known) => known.includes(name)));
        expect(told.filter(({ publicText }) => secrets.some((name) => publicText?.includes(name)))).toEqual([]);
        const roll = withPublicNames(ruleset, encounter);
        if (roll?.type === 'roll' && encounter.icons[roll.by ?? '']?.side === 'player') {
          const shown = JSON.stringify(seatRoll(encounter, roll, '')).replaceAll(
            encounter.icons[roll.by ?? '']?.name ?? '',
            '',
          );
          expect(secrets.filter((name) => shown.includes(name))).toEqual([]);
        }
        [read, before] = [log.length, history];
      });
    }),
  );
}

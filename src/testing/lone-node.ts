import { offers } from '../engine/actions';
import { make, type Field, type Some } from '../engine/fields';
import { intentOf } from '../rulesets/sr2/intent';
import { icSeed, suite } from '../rulesets/sr2/presets';
import { ruleset } from '../rulesets/sr2/ruleset';
import {
  deckerStats,
  nodeStats,
  type Code,
  type Decker,
  type IcIcon,
  type NodeKind,
  type NodeStats,
  type Program,
  type Sr2,
} from '../rulesets/sr2/stats';
import { Table } from './table';

/** An SR2 table with the words for building a system by hand. */
export class Sr2Table extends Table<Sr2> {
  constructor() {
    super(ruleset);
  }

  build(name: string, kind: NodeKind, security: `${Code}-${number}`, ...linkedTo: string[]): this {
    const [code, rating] = security.split('-');
    const stats = make(nodeStats[kind] as Field<NodeStats>, { code: code as Code, rating: Number(rating) });
    return this.addNode({ name, stats }, ...linkedTo);
  }

  post(name: string, node: string, ...programs: Some<Program>[]): this {
    return this.addIcon({ ...icSeed(name, 'A shape', ...programs), visibility: 'seen' }, node);
  }

  /** Dice and target number of the roll that is asked for. */
  get test(): [number | undefined, number | undefined] {
    return [this.figure('Dice'), this.figure('Target number')];
  }

  where(name: string): string | undefined {
    return this.encounter.nodes[Object.keys(this.encounter.relations.presence?.[this.id(name)] ?? {})[0] ?? '']?.name;
  }

  get alert(): string {
    return ruleset.alert(this.encounter, false).label;
  }

  /** What the IC would do by itself, which must also lead its front row. */
  intent(name: string): string | undefined {
    const action = intentOf(this.encounter, this.icon(name) as IcIcon)?.action;
    const first = offers(ruleset, this.encounter, this.id(name)).find(({ prominent }) => prominent)?.name;
    if (action && action !== first) throw new Error(`${name} intends ${action}, but ${first} is offered first`);
    return action;
  }

  wait(turns: number): this {
    return this.send({ type: 'pass-time', turns });
  }

  /** Passes the Execution Test for Attack or Slow in the decker's node. */
  execute(utility: string = 'Attack'): this {
    return this.send({ type: 'act', action: 'Execute Utility', actor: this.id('Ada'), picks: { utility } })
      .choose(this.where('Ada') ?? '')
      .roll(4, 0);
  }
}

/**
 * Ada at contact range in Hall, a Green-6 SPU. Her load is 6 of its 12, so with up to 6 more it is Normal.
 * Computer 6, Hacking Pool 11, MPCP 8, Hardening 1; Bod 6, Evasion 5, Masking 4, Sensors 3; her utilities are at 4.
 */
export function loneNode(changes: Some<Decker> = {}): Sr2Table {
  const stats = make(deckerStats, {
    range: 'Contact',
    attributes: { body: 3, quickness: 4, intelligence: 6, willpower: 5, computer: 6 },
    deck: { mpcp: 8, hardening: 1, active: 200, storage: 500 },
    persona: { bod: 6, evasion: 5, masking: 4, sensors: 3 },
    utilities: suite({ Attack: 4, Deception: 4, Sleaze: 4, Relocate: 4, Analyze: 4 }),
    ...changes,
  });
  return new Sr2Table().build('Hall', 'spu', 'Green-6').addIcon({ name: 'Ada', side: 'player', stats }, 'Hall');
}

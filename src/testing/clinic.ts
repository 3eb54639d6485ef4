import { make, type Some } from '../engine/fields';
import { ruleset } from '../rulesets/sr4/ruleset';
import { icStats, type Program, type ProgramName, type Software, type Sr4 } from '../rulesets/sr4/stats';
import { starterOf } from './starter';
import { Table } from './table';

/** The SR4 starter, with Wren to act and every roll scripted. */
export function clinic(scripted: boolean = true): Table<Sr4> {
  return new Table(ruleset, starterOf<Sr4>('sr4'), scripted);
}

export function running(ratings: Partial<Record<ProgramName, number>>): Program[] {
  return Object.entries(ratings).map(([name, rating]) => ({ name: name as ProgramName, rating, running: true }));
}

export function ic(
  rating: number,
  programs: Partial<Record<ProgramName, number>>,
  own?: Some<Software['own']>,
): Software {
  return make(icStats, { rating, programs: running(programs), own });
}

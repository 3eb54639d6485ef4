import { expect, it } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { ruleset } from '../../rulesets/sr5/ruleset';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { linesOf } from './lines';

it('does not lay a hit on a wall to its host, and names whoever else is harmed', () => {
  const { encounter } = new Table(ruleset, starterOf('sr5')).act('Echo', 'Data Spike', 'Lacquer wall');
  const lines = linesOf(encounter, oddsOf(ruleset, encounter), encounter.procedure!.target);
  expect(Object.fromEntries(lines.map(({ label, whom }) => [label, whom]))).toMatchObject({ Hit: '', Crash: 'Echo' });
});

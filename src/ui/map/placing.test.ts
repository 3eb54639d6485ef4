import { describe, expect, it } from 'vitest';
import type { Encounter } from '../../engine/encounter';
import { ruleset } from '../../rulesets/sr2/ruleset';
import type { Sr2 } from '../../rulesets/sr2/stats';
import { currentSession } from '../../store/session';
import { openSession } from '../../testing/open-session';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { duplicate } from './placing';

const yard = (): Table<Sr2> => new Table(ruleset, starterOf<Sr2>('sr2'), false);

function withCopyOf(name: string, table: Table<Sr2>): Table<Sr2> {
  openSession(table as Table, { logged: () => undefined });
  duplicate(table.id(name));
  return new Table(ruleset, currentSession().history.present.encounter as Encounter<Sr2>);
}

describe('Duplicate', () => {
  it.each(['Gatekeeper', 'Routing'])('keeps the copy of %s from the players, who know the original', (name) => {
    const table = yard().set(name, 'visibility', 'known');
    expect(JSON.stringify(table.board)).toContain(name);
    expect(JSON.stringify(withCopyOf(name, table).board)).not.toContain(`${name} 2`);
  });

  it('shows the copy of a player’s icon', () => {
    expect(JSON.stringify(withCopyOf('Jinx', yard()).board)).toContain('Jinx 2');
  });

  it('leaves behind what the fight has done to the original', () => {
    const table = yard().set('Gatekeeper', 'stats.frozen', true).set('Gatekeeper', 'stats.slowed', 9);
    expect(withCopyOf('Gatekeeper', table).icon('Gatekeeper 2').stats).toMatchObject({ frozen: false, slowed: 0 });
  });
});

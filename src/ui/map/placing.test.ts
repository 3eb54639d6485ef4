import { describe, expect, it } from 'vitest';
import { loadRuleset } from '../../rulesets/catalogue';
import { ruleset } from '../../rulesets/sr2/ruleset';
import type { Sr2 } from '../../rulesets/sr2/stats';
import { currentSession } from '../../store/session';
import { handbookOf } from '../../testing/handbooks';
import { openSession } from '../../testing/open-session';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { duplicate } from './placing';

const yard = (): Table<Sr2> => new Table(ruleset, starterOf<Sr2>('sr2'), false);

function withCopyOf(name: string, table: Table): Table {
  openSession(table, { logged: () => undefined });
  duplicate(table.id(name), handbookOf(table.ruleset.id));
  return new Table(table.ruleset, currentSession().history.present.encounter);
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
    expect(withCopyOf('Gatekeeper', table).icon('Gatekeeper #2').stats).toMatchObject({ frozen: false, slowed: 0 });
  });

  it('leaves a virus behind', async () => {
    const table = new Table(await loadRuleset('paradigm'), starterOf('paradigm'));
    table.set('Scarecrow', 'stats.viruses', [{ name: 'Itch', rating: 3 }]);
    expect(withCopyOf('Scarecrow', table).icon('Scarecrow 2').stats).toHaveProperty('viruses', []);
  });
});

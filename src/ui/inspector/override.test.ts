import { expect, it } from 'vitest';
import { loadRuleset } from '../../rulesets/catalogue';
import { handbookOf } from '../../testing/handbooks';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { overrideFor } from './override';

it.each(['sr4', 'sr2', 'paradigm', 'savage', 'sr5'])('%s: every figure comes to the number picked', async (id) => {
  const ruleset = await loadRuleset(id);
  const handbook = handbookOf(id);
  const starter = starterOf(id);
  for (const icon of Object.values(starter.icons)) {
    for (const { key } of handbook.figures(starter, icon)) {
      const table = new Table(ruleset, starter, false);
      // The 0 takes a figure below any floor that it has.
      for (const wanted of [0, 3, 9]) {
        table.set(icon.name, `overrides.${key}`, overrideFor(handbook, table.encounter, icon.id, key, wanted));
        if (wanted > 0) expect(table.standing(icon.name, key), `${icon.name}: ${key}`).toBe(wanted);
      }
    }
  }
});

import { expect, it } from 'vitest';
import { Pagoda } from '../../../testing/pagoda';
import { tokensIn } from './scene';

it('gives the places in a full tray to the actor and the selected icon, and last to the dormant', () => {
  const table = new Pagoda().withIc('Killer').set('Archivist', 'dormant', true);
  const names = (selected: string | null) => tokensIn(table.encounter, table.host, selected).map(({ name }) => name);
  expect(names(null).indexOf('IC')).toBeLessThan(names(null).indexOf('Archivist'));
  expect(names(table.id('Archivist')).slice(0, 2).sort()).toEqual(['Archivist', 'Echo']);
});

import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const research = () => new Table(ruleset, starterOf<Paradigm>('paradigm'));
const lastNews = (table: Table<Paradigm>) => table.board.news.at(-1)?.text;

it('tells of jacking in, and keeps an enemy’s mode from the players', () => {
  const table = research().send({ type: 'end-combat' }).set('Okafor', 'dormant', false);
  const rejoin = (name: string) => table.act(name, 'Jack Out').act(name, 'Jack In', 'Hot sim');
  expect(lastNews(rejoin('Sam'))).toBe('Sam jacks in with Hot sim.');
  expect(lastNews(table.act('Sam', 'Switch Mode', 'AR'))).toBe('Sam switches to AR.');
  table.set('Okafor', 'visibility', 'known');
  expect(lastNews(rejoin('Okafor'))).toBe('Okafor jacks in.');
});

it('ends Act in Body when the GM sets the mode to AR', () => {
  const table = research().act('Sam', 'Act in Body').set('Sam', 'stats.mode', 'ar');
  expect(table.encounter.modifiers).toEqual({});
});

it('puts Log On on the dock of a player who has a system to go back to without a test', () => {
  const table = research().send({ type: 'end-combat' });
  const docked = () => table.offer('Sam', 'Log On')?.prominent;
  table.act('Sam', 'Hack', 'Door locks').roll(5, 5).act('Sam', 'Own System', 'Door locks').roll(5, 5);
  expect(docked()).toBe(false);
  table.act('Sam', 'Jack Out').act('Sam', 'Jack In', 'Hot sim');
  expect(docked()).toBe(true);
});

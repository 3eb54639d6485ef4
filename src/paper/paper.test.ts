import fc from 'fast-check';
import { micromark } from 'micromark';
import { expect, it } from 'vitest';
import { handbook as savageHandbook } from '../rulesets/savage/handbook';
import { ruleset as savage } from '../rulesets/savage/ruleset';
import { handbook } from '../rulesets/sr4/handbook';
import { ruleset } from '../rulesets/sr4/ruleset';
import type { Sr4 } from '../rulesets/sr4/stats';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { gmSheet } from './gm-sheet';
import { gmRecap, playersRecap } from './recap';

const clinic = () => new Table(ruleset, starterOf<Sr4>('sr4'));
const fight = () => clinic().act('Wren', 'Attack', 'Orderly').roll(5, 2, 2).fill('Night Surgeon', 'matrix', 1);

it('prints stat blocks with unwounded numbers and empty monitors', () => {
  const blocks = gmSheet(ruleset, handbook, fight().fill('Wren', 'stun', 6).encounter).flatMap(
    (chapter) => chapter.blocks,
  );
  const [wren, orderly] = ['Wren', 'Orderly'].map((wanted) => blocks.find(({ name }) => name === wanted)!);
  expect(orderly!.lines).toContainEqual({ label: 'Programs', text: 'Attack 4, Armor 2' });
  expect(orderly!.monitors).toMatchObject([{ capacity: 10, filled: 0 }]);
  expect(wren!.lines.find(({ label }) => label === 'In play')!.text).toContain('Attack dice 11');
  // IC rolls Pilot + Response.
  expect(orderly!.lines.find(({ label }) => label === 'In play')!.text).toMatch(/^Initiative 8,/);
});

const linesOf = ({ encounter }: ReturnType<typeof clinic>, wanted: string) =>
  gmSheet(ruleset, handbook, encounter)
    .flatMap(({ blocks }) => blocks)
    .find(({ name }) => name === wanted)!.lines;

it('says who is in each node', () => {
  expect(linesOf(clinic(), 'Patient records')).toContainEqual({ label: 'Holds', text: 'Wren, Orderly, Night Surgeon' });
});

it('leaves out a figure that only repeats a stat, but not one that is by chance like a program', () => {
  const inPlay = (table: ReturnType<typeof clinic>, name: string) =>
    linesOf(table, name).find(({ label }) => label === 'In play')!.text;
  expect(inPlay(clinic(), 'Wren')).not.toContain('Response');
  expect(inPlay(clinic().set('Wren', 'overrides.response', 1), 'Wren')).toContain('Response');
  const armed = clinic().set('Orderly', 'stats.programs.0.rating', 6);
  expect(linesOf(armed, 'Orderly')).toContainEqual({ label: 'Programs', text: 'Attack 6, Armor 2' });
  expect(inPlay(armed, 'Orderly')).toContain('Resist Attack 6');
});

it('tells the GM all, and the players only what they saw', () => {
  const { encounter, log } = fight();
  const [gm, players] = [gmRecap(ruleset, encounter, log), playersRecap(ruleset, encounter, log)];
  expect(gm).toMatch(/## Turn 1[^]*Orderly: Matrix 6 of 10[^]*Night Surgeon/);
  expect(players).toMatch(/## Turn 1\n\n- .*Wren/);
  expect(players).not.toMatch(/Night Surgeon|6 of 10|Johnson/);
});

it('keeps any name as text in a recap', () => {
  const pieces = fc.constantFrom(...'<b>|</b>|*x*|_y_|[a](b)|![a](b)|`|&amp;|\\|# |1. |- |> |===|\n|x'.split('|'));
  const names = fc.array(pieces, { minLength: 1, maxLength: 5 }).map((parts) => `${parts.join('')}z`);
  const inHtml = (words: string) =>
    words.replace(/\s+/g, ' ').trim().replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const staysText = (name: string) => {
    const { encounter } = clinic().set(null, 'title', name).set('Wren', 'name', name);
    for (const recap of [gmRecap, playersRecap]) {
      const html = micromark(recap(ruleset, encounter, [{ turn: 1, text: name, publicText: name, workings: [] }]), {
        allowDangerousHtml: true,
      });
      for (const part of [`<h1>${inHtml(name)}</h1>`, `<li>${inHtml(name)}</li>`, `<li>${inHtml(name)}: `])
        expect(html).toContain(part);
    }
  };
  fc.assert(fc.property(names, staysText), { seed: 1, numRuns: 60, examples: [['<b>*x*</b>']] });
});

it('does not tell the players that a fallen enemy is unharmed', () => {
  const { encounter, log } = clinic().fill('Orderly', 'matrix', 10);
  expect(playersRecap(ruleset, encounter, log)).toContain('- Orderly: Out of the fight (Crashed)\n');
});

it('tells of overflow in the recap', () => {
  // Body 8 gives twelve boxes.
  const { encounter } = clinic().fill('Brick', 'physical', 14);
  expect(gmRecap(ruleset, encounter, [])).toContain('Brick: Physical full and 2 over');
});

it('names the standing modifiers that a stat block counts, and counts none that runs out', () => {
  const table = clinic();
  table.send({ type: 'impose', modifier: { label: 'Flashbang', value: -3, scope: 'all', on: null }, turns: 1 });
  const on = table.id('Patient records');
  table.send({ type: 'impose', modifier: { label: 'Static', value: -2, scope: 'matrix', on } });
  const lines = linesOf(table, 'Orderly');
  // Rating 4 + Attack 4, less the static.
  expect(lines.find(({ label }) => label === 'In play')!.text).toContain('Attack dice 6');
  expect(lines).toContainEqual({ label: 'Modifiers', text: 'Static −2 (Matrix tests)' });
});

it('prints Savage Worlds damage as its dice', () => {
  const blocks = gmSheet(savage, savageHandbook, starterOf('savage')).flatMap((chapter) => chapter.blocks);
  const { lines } = blocks.find(({ name }) => name === 'Dex')!;
  // Strength d8 and Hammer d6.
  expect(lines.find(({ label }) => label === 'In play')!.text).toMatch(/, Damage d8 \+ d6$/);
});

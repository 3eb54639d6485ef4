import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CARDS } from '../rulesets/cards';
import { Unreadable } from '../saves/format';
import { encounterOf } from '../saves/keeping';
import { assemble } from './assemble';
import { batchesOf } from './batches';
import { LAYOUTS } from './fixtures/layouts';
import { readText } from './read';
import { unpack } from './unpack';

const bytes = (name: string) => readFileSync(`src/import/fixtures/${name}`);
const [save, packed] = [bytes('decker.chum5').toString(), bytes('decker.chum5lz')];

it.each([
  ['', 'It is empty.'],
  ['Dear diary', 'no stat block or roster was found'],
  [save.slice(0, 900), 'cut short'],
  [save.replace('</alias>', '').replace('</name>', '</nome>'), 'not well formed'],
  ['<?xml version="1.0"?><recipe/>', 'not a Chummer character'],
  ['<character><name>Empty</name></character>', 'no attributes'],
  [`<character>${'<a>'.repeat(5000)}`, 'nested more than 100 deep'],
  [bytes('export.json').toString().slice(0, 300), 'cut short'],
  ['{"name":"package"}', 'JSON of some other kind'],
  ['{"hotsim":"library","format":99}', 'newer version'],
  ['Name,Body\nBj\ufffdrn,3', 'save it as UTF-8'],
  ['PK\u0003\u0004', 'zip archive'],
  ['%PDF-1.7\nBody 3', 'It is a PDF'],
  ['{\\rtf1\\ansi\n\\f0 Ash\\\nBody 3, Edge 2}', 'rich text'],
  ['Here it is:\n{"hotsim":"encounter"}', 'with text put before it'],
  ['{“hotsim”: “library”}', 'quotation marks changed'],
  [`Hello!\n${save}`, 'with text put before it'],
  ['Body 3\n'.repeat(10_001), '10,000 lines'],
])('names the cause when it refuses a text (%#)', async (text, cause) => {
  await expect(readText('file', text)).rejects.toThrow(cause);
});

it('reads an export inside a Markdown fence', async () => {
  const json = bytes('export.json').toString();
  expect(await readText('file', `\`\`\`json\n${json}\n\`\`\`\n`)).toEqual(await readText('file', json));
});

describe('a packed save', () => {
  it('unpacks to the plain one', () => expect(Buffer.from(unpack(packed)).toString()).toBe(save));
  it('is refused when cut short', () => expect(() => unpack(packed.subarray(0, -20))).toThrow('cut short'));
  it('is refused past 20 MB', () =>
    expect(() => unpack(bytes('too-large.chum5lz'))).toThrow('too large once unpacked'));

  it('is unpacked or refused with any byte changed', () => {
    const damage = fc.tuple(fc.nat(packed.length - 1), fc.nat(255));
    const survives = ([place, byte]: [number, number]) => {
      try {
        return unpack(packed.with(place, byte)).length < 1_000_000;
      } catch (error) {
        return error instanceof Unreadable;
      }
    };
    fc.assert(fc.property(damage, survives), { seed: 1, numRuns: 60 });
  });
});

describe('whatever the text', () => {
  /** It is refused with a cause, or gives a valid encounter in any ruleset. */
  async function isTakenOrRefused(text: string, rulesetId: string) {
    const reading = await readText('file', text).catch((error: unknown) => {
      expect(error).toBeInstanceOf(Unreadable);
    });
    if (reading?.type !== 'sheets') return;
    const batches = await batchesOf(reading, rulesetId);
    const { nodes, icons } = encounterOf(batches[0]!.target.ruleset, '', assemble(batches));
    expect(Object.keys({ ...nodes, ...icons })).toHaveLength(batches[0]!.entries.length);
  }
  const ruleset = fc.constantFrom(...CARDS.map(({ id }) => id));
  const check = (texts: fc.Arbitrary<string>) =>
    fc.assert(fc.asyncProperty(texts, ruleset, isTakenOrRefused), { seed: 1, numRuns: 300 });
  const odd = fc.oneof(
    fc.constantFrom('', '0', '-3', '999999999999999999999', '2.5', 'constructor', '__proto__', '(', '"'),
    fc.string(),
  );
  const mangled = (samples: string[], pieces: RegExp) =>
    fc
      .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), odd), { maxLength: 6 }))
      .map(([sample, changes]) => {
        const parts = sample.split(pieces);
        for (const [place, words] of changes) parts[(place % (parts.length >> 1)) * 2 + 1] = words;
        return parts.join('');
      });
  const layouts = Object.values(LAYOUTS);

  it('any string', () => check(fc.string({ unit: 'grapheme', maxLength: 200 })));
  it('lines of stat blocks in any order', () =>
    check(fc.array(fc.constantFrom(...layouts.join('\n').split('\n'))).map((lines) => lines.join('\n'))));
  it('stat blocks with odd words', () => check(mangled(layouts, /(\w+)/)));
  it('saves with odd values', () => check(mangled([save, bytes('hacker.chum').toString()], /(?<=>)([^<>\n]+)(?=<\/)/)));
  it('an export with odd values', () => check(mangled([bytes('export.json').toString()], /(?<=: ")([^"]+)/)));

  it.each([
    '(',
    ' ',
    '1 ',
    'a',
    '"',
    'Attack ',
    'SPU Red-1 ->',
    'IC: 9 ',
    'Body 3, ',
    '\n',
    'Skills: a\n',
    'Name,Body\n',
  ])('%j over and over', (piece) =>
    isTakenOrRefused(
      Array(20)
        .fill(`Gate: Red-6\nIC: ${piece.repeat(1900 / piece.length)}\n${piece.repeat(1900 / piece.length)}`)
        .join('\n'),
      'sr4',
    ),
  );
});

it.each([',Ash,Birch\nBody,3,5\nEdge,2,1', '\n,Name,Body,Edge\n,Ash,3,2\n,Birch,5,1'])(
  'keeps the empty first cell of %j when it is pasted with tabs',
  async (text) => {
    expect(await readText('file', text.replaceAll(',', '\t'))).toMatchObject({
      sheets: [
        { name: 'Ash', ratings: { Body: 3, Edge: 2 } },
        { name: 'Birch', ratings: { Body: 5, Edge: 1 } },
      ],
    });
  },
);

it('says that a roster has a header and no rows', async () => {
  await expect(readText('file', 'Name,Init,Body\n')).rejects.toThrow('header, but no row');
});

import { parseJson, Unreadable, type Saved } from '../saves/format';
import { checkSize, readSaveFile } from '../saves/read-file';
import { readLibraryFile, type Library } from '../saves/library-file';
import type { Element } from './chummer/tree';
import type { Sheet } from './sheet';

export type Reading =
  | { type: 'encounter'; saved: Saved }
  | { type: 'library'; library: Library }
  | { type: 'sheets'; source: string; sheets: Sheet[] };

/** A tab at the start is an empty cell, and the header would slip to the left without it. */
const BLANK_START = /^[^\S\t]+/;

const REFUSALS: [sign: RegExp, cause: string][] = [
  [
    /^PK\p{Cc}{2}/u,
    'It is a zip archive, as workbooks and documents are. Save a spreadsheet as CSV, or paste its cells.',
  ],
  [/^%PDF/, 'It is a PDF. Copy the text from it, and paste that.'],
  [/^\{\\rtf/, 'It is rich text (RTF). Save it as plain text, or copy the text and paste that.'],
  [
    /\0|\ufffd/,
    'It cannot be decoded as text. If it is notes or a roster, save it as UTF-8 (“CSV UTF-8” in a spreadsheet).',
  ],
  [
    /["“”](hotsim|\?xml)["“”] ?:|<(character|attribute)>/,
    'It is a Hotsim or Chummer file with text put before it or its quotation marks changed, as mail does. Import the file itself, sent as an attachment.',
  ],
];

async function characters(source: string, parse: (tree: typeof import('./chummer/tree')) => Element): Promise<Reading> {
  const [tree, { readChummer }] = await Promise.all([import('./chummer/tree'), import('./chummer/chummer')]);
  return { type: 'sheets', source, sheets: readChummer(parse(tree), source.replace(/\.[^.]*$/, '')) };
}

async function notes(source: string, text: string): Promise<Reading> {
  const cause = REFUSALS.find(([sign]) => sign.test(text))?.[1];
  if (cause) throw new Unreadable(cause);
  const { sheets, unread } = (await import('./text/notes')).readNotes(text);
  const [first] = sheets;
  if (!first)
    throw new Unreadable(
      'It is not a Hotsim file or a Chummer character, and no stat block or roster was found in it.',
    );
  first.unread = [...unread, ...first.unread];
  return { type: 'sheets', source, sheets };
}

/** Tells what a text is by what it holds, never by its name. Throws `Unreadable`. */
export async function readText(source: string, whole: string): Promise<Reading> {
  // Chat and forums put a fence around pasted code.
  const text = whole.trimStart().replace(/^```\w*\s*(?=[{<])([^]*)```\s*$/, '$1');
  if (!text) throw new Unreadable('It is empty.');
  if (/^<(\?xml|!--|!doctype|characters?[\s>]|html|svg)/i.test(text))
    return characters(source, ({ fromXml }) => fromXml(text));
  if (!/^(\{\s*("|\}|$)|\[\s*([{\]"]|\d+\s*,))/.test(text)) return notes(source, whole.replace(BLANK_START, ''));
  const parsed = parseJson(text) as { hotsim?: unknown; characters?: unknown };
  if (parsed.hotsim === 'library') return { type: 'library', library: await readLibraryFile(parsed) };
  if (parsed.characters) return characters(source, ({ fromJson }) => fromJson(parsed));
  if (!parsed.hotsim) throw new Unreadable('It is not a Hotsim file or a Chummer export, but JSON of some other kind.');
  return { type: 'encounter', saved: await readSaveFile(parsed) };
}

/** Unlike `Blob.text()` it honours a byte-order mark, and SR4's saves are UTF-16. */
function decode(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

/** A save that has lost letters is still read, since a whole one may hold the sign for them too. */
export async function readFile(file: File): Promise<Reading & { hasLostLetters: boolean }> {
  checkSize(file.size);
  const head = new Uint8Array(await file.slice(0, 13).arrayBuffer());
  const isPacked = head[0] === 0x5d && head.length === 13 && head.subarray(5).every((byte) => byte === 0xff);
  const blob = isPacked
    ? new Blob([(await import('./unpack')).unpack(new Uint8Array(await file.arrayBuffer()))])
    : file;
  const text = await decode(blob);
  return { ...(await readText(file.name, text)), hasLostLetters: text.includes('\ufffd') };
}

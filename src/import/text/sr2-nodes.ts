import { MOST_COPIES } from '../quick-line';
import { squash, type Sheet } from '../sheet';
import { readIc, startsWithIc } from './ic';
import { items, namesOf, tidy } from './lines';
import type { Page } from './page';
import { nodeTypes } from './vocabulary';

const COLOURS: Record<string, string> = { b: 'Blue', g: 'Green', o: 'Orange', r: 'Red' };
const CODE = /(?<!\p{L})(blue|green|orange|red) ?[:-]? ?(\d+)\b/iu;
const RANGE = new RegExp(`^(${nodeTypes.pattern})(?:['’]s)? ?#?(\\d+) ?(?:-|to) ?(\\d+)$`, 'iu');

export function hasSecurityCode(words: string): boolean {
  return CODE.test(words);
}

/** One heading can stand for several nodes: "SAN-1, SAN-2" or "SAN's 1-4". */
export function namesIn(head: string): string[] {
  const [, word = '', from, to] = RANGE.exec(head) ?? [];
  const count = Number(to) - Number(from) + 1;
  const type = nodeTypes.term(word);
  if (count > 1 && count <= MOST_COPIES)
    return Array.from({ length: count }, (_, place) => `${type} ${Number(from) + place}`);
  const parts = namesOf(head);
  return parts.length > 1 && parts.every((part) => nodeTypes.find(part)) ? parts : [head];
}

function readNodes(page: Page, entry: string, purpose: string, after: Sheet[]): Sheet[] {
  const code = CODE.exec(entry);
  if (!code) return (page.skip(entry), []);
  const [whole, colour = '', rating] = code;
  const head = tidy(entry.slice(0, code.index));
  // The bracket that closes around the security code parts details as a comma does.
  const tail = entry.slice(code.index + whole.length).replace(/^((?:[^()]|\([^()]*\))*)\)/, '$1,');
  const list = tail.replace(/^ ?\(((?:[^()]|\([^()]*\))*)\)/, '$1,');
  const details = items(list.replace(/\. (?!appears|looks|load)/gi, ',')).map(tidy);
  const written = namesIn(head);
  const names = written.map((name) => `${name} ${purpose}`.trim());
  const node = page.open('node', names[0], {
    edition: 'SR2',
    colour: spelledCode(colour.charAt(0)),
    ratings: { Rating: Number(rating) },
    after: [...after],
    ...(names.length > 1 && { names }),
  });
  for (const name of names.slice(1)) page.nodes.set(squash(name), node);
  node.type = nodeTypes.find(written[0] || node.name) ?? nodeTypes.find(purpose);
  for (const detail of details.filter((each) => each && !/^(no ic|none)$/i.test(each))) {
    if (startsWithIc(detail)) readIc(page, detail);
    else if (/^(max(imum)? )?load/i.test(detail)) node.notes.push(detail);
    else node.unread.push(detail);
    if (/^acifs/i.test(detail)) node.doubts.push('ACIFS ratings belong to SR3: only the security code is used.');
  }
  return [node];
}

/** "DS-2 Manifests (Green-5, Scramble 2), SM-1 Cranes Green-2, Access 3": a new child begins at each code. */
function childrenIn(list: string): string[] {
  const children: string[] = [];
  for (const item of items(list)) {
    const last = children.length - 1;
    const unfinished = last >= 0 && !hasSecurityCode(children[last] ?? '');
    if (last >= 0 && (unfinished || !(hasSecurityCode(item) || nodeTypes.find(item)))) children[last] += `, ${item}`;
    else children.push(item);
  }
  return children;
}

/** Reads a node with its IC, and the nodes that `->` leads to from it. */
export function readBranch(page: Page, line: string, purpose: string = ''): Sheet[] {
  const [first = '', ...levels] = line.split('->');
  const roots = first.trim() ? readNodes(page, first, purpose, []) : page.node ? [page.node] : [];
  let parents = roots;
  for (const level of levels) {
    const after = parents.length > 0 && parents !== roots ? parents.slice(-1) : parents;
    parents = childrenIn(level).flatMap((child) => {
      if (hasSecurityCode(child)) return readNodes(page, child, '', after);
      for (const parent of after) page.link(parent, child);
      return [];
    });
  }
  page.node = page.current = roots.at(-1) ?? page.node;
  return roots;
}

const SHORT_CODE = new RegExp(
  String.raw`(?<=^(?:\d+\. )?${nodeTypes.pattern}[ -]?\d*[:,]? \(?)([bgor])(?=-?\d+\b)`,
  'iu',
);

/** A cell that is known to hold a security code may give the colour by its letter: "G-4". */
export function spelledCode(cell: string): string {
  return cell.replace(/^[bgor](?=[ -]?\d+\b|$)/i, (letter) => COLOURS[letter.toLowerCase()] ?? letter);
}

export function sr2NodeLine(page: Page, written: string): boolean {
  const line = hasSecurityCode(written) ? written : written.replace(SHORT_CODE, spelledCode);
  const code = CODE.exec(line);
  if (!code) return false;
  const head = line.slice(0, code.index);
  // Prose can mention a red 2 as well.
  if (!nodeTypes.find(head) && !/(^|[:(,|-]|->) ?$/.test(head)) return false;
  readBranch(page, line.replace(/^(.*?)security(?: code| rating)?: ?/i, '$1'));
  return true;
}

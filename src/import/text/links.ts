import { squash, type Sheet } from '../sheet';
import type { Copies } from './copies';
import { namesOf, tidy } from './lines';
import type { Page } from './page';
import { namesIn } from './sr2-nodes';

export const ARROW = /<?-{1,3}>/;

/** "Links: SPU-2, CPU" under a node. */
export function linksLine(page: Page, line: string): boolean {
  const list = /^(?:links?|linked|connects?|connected|connections?|leads|exits)(?: to:?|:) ?(.+)$/i.exec(line)?.[1];
  if (!list || !page.node || ARROW.test(list)) return false;
  page.link(page.node, list);
  return true;
}

/** "Gate -> Archive -> Core". It stays among the unread lines unless each name turns out to be a node's. */
export function chainLine(page: Page, line: string): boolean {
  if (!ARROW.test(line)) return false;
  page.skip(line);
  page.chains.push({ line, among: page.current?.unread ?? page.unread });
  return true;
}

/** "SPU-3" and "Shipping" both find "SPU-3 Shipping". "Camera" finds all of "Camera x4", and "Camera 2" one. */
function nodesByName(sheets: Sheet[], copies: Copies): Map<string, Sheet[]> {
  const byName = new Map<string, Sheet[]>();
  const nodes = sheets.filter(({ kind }) => kind === 'node').reverse();
  const written = [...copies].filter(([{ kind }]) => kind === 'node').reverse();
  for (const node of nodes) {
    // A number alone finds the one node that has it.
    const number = /\d+/.exec(node.name)?.[0] ?? '';
    byName.set(number, byName.has(number) ? [] : [node]);
  }
  for (const [{ name, names }, made] of written) {
    const named = names?.map((each, place) => [each, made.slice(place, place + 1)] as const) ?? [[name, made] as const];
    for (const [whole, found] of named)
      for (const part of /^(\D{0,30}\d+|\S+)(.*)$/.exec(whole)?.slice(1) ?? []) byName.set(squash(part), found);
  }
  for (const node of nodes) byName.set(squash(node.name), [node]);
  for (const [{ name, names }, made] of written) if (!names) byName.set(squash(name), made);
  byName.delete('');
  return byName;
}

/** Links and rows of IC may name nodes further down, so they are joined last. */
export function makeLinks(page: Page, copies: Copies): void {
  const byName = nodesByName(page.sheets, copies);
  const named = (name: string): Sheet[] | undefined => byName.get(squash(name));
  const find = (name: string): Sheet[] => {
    const names = named(name) ? [name] : namesIn(tidy(name));
    return names.every(named) ? names.flatMap((each) => named(each) ?? []) : [];
  };
  for (const sheet of page.sheets) {
    if (!sheet.nodeName) continue;
    const [node, another] = find(sheet.nodeName);
    sheet.within = node;
    if (another) sheet.doubts.push(`“${sheet.nodeName}” is several nodes. It stands in ${node?.name}.`);
    if (node) continue;
    sheet.notes.push(`Node: ${sheet.nodeName}`);
    sheet.doubts.push(`It stands in “${sheet.nodeName}”, but no node in the text has that name.`);
  }
  for (const { line, among } of page.chains) {
    const steps = line
      .replace(/^(map|layout|links|topology): /i, '')
      .split(ARROW)
      .map(find);
    if (steps.some((nodes) => nodes.length === 0)) continue;
    steps.slice(1).forEach((nodes, place) => page.join(steps[place] ?? [], nodes));
    among.splice(among.indexOf(line), 1);
  }
  for (const [from, lists] of page.links) {
    for (const name of new Set(lists.flatMap(namesOf))) {
      const targets = find(name);
      page.join(copies.get(from) ?? [], targets);
      if (targets.length === 0 && !/^(none|-)$/i.test(name))
        from.doubts.push(`It is linked to “${name}”, but no node has that name.`);
    }
  }
}

import type { Page } from './page';
import { countOf, type Row } from './row';
import { readBranch } from './sr2-nodes';
import { nodeTypes } from './vocabulary';

export function readSr2Row(page: Page, row: Row): void {
  const cells = (...wanted: string[]): string[] =>
    wanted.flatMap((column) => row.filter(([each, words]) => each === column && words).map(([, words]) => words));
  const [name, type] = [cells('Node', 'Name').join(' '), cells('Type').join(' ')];
  const head = /\p{L}/u.test(name) ? name : `${type} ${name}`;
  const used = ['Node', 'Name', 'Type', 'Security', 'Rating', 'IC', 'Function', 'Links', 'Looks', 'Count'];
  const branch = `${head}: ${[cells('Security', 'Rating').join(' '), ...cells('IC')].join(', ')}`;
  for (const node of readBranch(page, branch, cells('Function').join(' '))) {
    node.type = nodeTypes.find(type) ?? node.type;
    node.looks = cells('Looks').join(' ');
    node.count = countOf(row);
    for (const to of cells('Links')) page.link(node, to);
    for (const [column, words] of row) if (words && !used.includes(column)) node.notes.push(`${column}: ${words}`);
  }
}

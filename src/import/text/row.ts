/** Each cell with its column. */
export type Row = [column: string, cell: string][];

/** Of two columns with one heading, the first counts. */
export const cellIn = (row: Row, column: string): string => row.find(([each]) => each === column)?.[1] ?? '';

export const isEmpty = (cell: string): boolean => /^(|-|n\/a)$/i.test(cell);

export const fillsOneCell = (row: Row): boolean => row.filter(([, cell]) => cell).length === 1;

export function countOf(row: Row): string {
  const cell = cellIn(row, 'Count');
  return isEmpty(cell) ? '' : cell.replace(/^[x×] ?| ?[x×]$/i, '');
}

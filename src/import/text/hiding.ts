import type { Sheet } from '../sheet';

const AFTER_NAME = / ?[([](?:hidden|secret|invisible)[)\]]/i;
const AMONG_REMARKS = /[([,] ?hidden ?[,)\]]/i;
const LABELLED =
  /^(?:(?:status|state|visibility): ?(?:hidden|secret|invisible)\b|visible: ?(?:no|false)$|hidden: ?(?:yes|true)$)/i;

/** Keeps an icon off the board if its name, a cell or a line under it says that it is hidden. */
export function settleHiding(sheet: Sheet): void {
  if (sheet.kind === 'node') return;
  const { name, notes, unread } = sheet;
  const said = unread.filter((line) => LABELLED.test(line));
  const isNoted = notes.some((note) => /^hidden\.?$/i.test(note));
  if (said.length === 0 && !isNoted && !AFTER_NAME.test(name) && !AMONG_REMARKS.test(name)) return;
  sheet.hidden = true;
  sheet.name = name.replace(AFTER_NAME, '').trim() || name;
  sheet.notes = [...notes, ...said];
  sheet.unread = unread.filter((line) => !LABELLED.test(line));
}

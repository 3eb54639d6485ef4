import type { Side } from '../../engine/encounter';
import type { Sheet } from '../sheet';
import { countIn } from './counts';
import { tidy } from './lines';
import { ENEMIES, sideOf, titledSide } from './titles';

const unknown = (what: string): string =>
  `${what} is not PC, Ally or NPC, so this is an enemy, hidden from the players.`;

export const isTicked = (cell: string = ''): boolean => /^(y|yes|x|true|1|[✓✔✅☑☒]\ufe0f?)$/i.test(cell);

export const isNo = (cell?: string): boolean =>
  cell !== undefined && /^(|-|n|no|false|0|n\/a|none|[☐⬜❌])$/i.test(cell);

/** Words that begin with capitals, and the particles between them: "Maria de la Cruz". */
const PROPER_NAME = /^(?=.*\p{Ll})(?:(?:[^\p{Ll} ][^ ]*|the|of|d[aeiu]|del|l[ae]|v[ao]n|der|[ae]l|bin|y)(?: |$))+$/u;

/**
 * A label that the character above does not share, or else four words or a sentence's end that are no proper name.
 * What is in brackets does not count.
 */
function isRemark(name: string, above?: Sheet): boolean {
  const words = name.replace(/ \(.*/, '');
  const [label] = /^.*?: /.exec(words) ?? [];
  if (label) return Boolean(above?.mayBeTitle) || !above?.name.startsWith(label);
  return /^(\S+ ){3}| .*\p{L}{3}[.!?]$/u.test(words) && !PROPER_NAME.test(words);
}

/** What a row holds under each of its table's headings. */
type Cells = Partial<Record<string, string>>;

/** Signs of the opposition outside the Side and Type columns: a tick, "Sniper (NPC)", a faction of "Enemy". */
function isMarkedEnemy(name: string, cells: Cells): boolean {
  const marks = Object.entries(cells)
    .filter(([heading]) => !/^(Name|Alias)$/.test(heading))
    .map(([heading, cell = '']) => (isTicked(cell) && !ENEMIES.test(heading.toLowerCase()) ? heading : cell));
  const remark = /[([]([^()[\]]*)[)\]]$/.exec(name)?.[1] ?? /^(npc|enemy)\b/i.exec(name)?.[0] ?? '';
  return isNo(cells.PC) || [...marks, remark].some((words) => sideOf(words) === 'enemy');
}

/** Gives the rows of a roster their sides. The board shows all but enemies, so a row in doubt is an enemy. */
export class Sides {
  /** What the titles so far give to a row that says nothing. */
  private titled?: { side: Side; doubt?: string };
  /** The last side in this table's Side column. */
  private above?: Side;
  /** This table's Type column has marked a player, and so tells them from the rest. */
  private marksPlayers = false;
  /** Above any header or row, a title is that of the whole sheet. */
  private isHeaded = false;
  private latest?: Sheet;
  /** The latest row, if it filled no cell but its name. A spreadsheet saves a title so. */
  private nameAlone?: Sheet;

  takeTitle(line: string): void {
    const [side, title] = [titledSide(line), tidy(line)];
    this.nameAlone = undefined;
    if (side) [this.titled, this.above] = [{ side }, undefined];
    else if (/^(totals?|sum|average|page)\b/i.test(title)) return;
    else if (this.latest || (this.isHeaded && !this.titled))
      this.titled = { side: 'enemy', doubt: unknown(`The title “${title}”`) };
  }

  /** A row fills one cell. Its sheet is given if that is a name which could be a title. */
  takeNameAlone(sheet: Sheet | undefined): void {
    this.nameAlone = sheet;
    if (sheet?.kind === 'character' && isRemark(sheet.name, this.latest)) sheet.mayBeTitle = true;
  }

  /** It makes a title of a name alone above it, which gives a side only among characters. */
  takeFullerRow(): void {
    const { nameAlone } = this;
    this.nameAlone = undefined;
    if (nameAlone) nameAlone.mayBeTitle = true;
    if (nameAlone?.kind === 'character') this.takeTitle(nameAlone.name);
  }

  /** A line names nobody. A node or IC is a title only right above a fuller row, but a roster's may stand further up. */
  takeOtherLine(): void {
    if (this.nameAlone?.kind !== 'character') this.nameAlone = undefined;
  }

  /** Another table or list begins, and a roster's last name may be its title. */
  endRows(): void {
    this.takeOtherLine();
    this.takeFullerRow();
  }

  /** Whether the sheet is the latest row of a roster, and no stat block. */
  hasGiven(sheet: Sheet): boolean {
    return sheet === this.latest;
  }

  /** The latest row goes on in the next, and so is no title. */
  goOn(): void {
    this.nameAlone = undefined;
  }

  beginTable(): void {
    this.endRows();
    [this.above, this.marksPlayers, this.isHeaded] = [undefined, false, true];
  }

  give(sheet: Sheet, cells: Cells = {}): void {
    const { side, doubt } = this.sideFor(sheet, cells);
    sheet.side = side;
    if (doubt) sheet.doubts.push(doubt);
    if (cells.Side) this.above = side;
    this.marksPlayers ||= sideOf(cells.Type ?? '') === 'player';
    this.latest = sheet;
  }

  private sideFor({ name, kind }: Sheet, cells: Cells): { side: Side; doubt?: string } {
    const { Side: written = '', Type: type = '' } = cells;
    const isWritten = written !== '' && written !== '-';
    const side = sideOf(isWritten ? written : type);
    if (side) return { side };
    if (isWritten) return { side: 'enemy', doubt: unknown(`The side “${written}”`) };
    if (kind !== 'character') return { side: 'enemy' };
    // "Four" and "1d6" are no counts here, but neither are they one runner.
    const isSeveral = !(Number(cells.Count || countIn({ name, kind })?.count || 1) <= 1);
    if (isMarkedEnemy(name, cells) || (isSeveral && this.above !== 'ally'))
      return { side: this.titled?.side === 'ally' ? 'ally' : 'enemy' };
    if (cells.NPC && !isNo(cells.NPC) && !sideOf(cells.NPC))
      return { side: 'enemy', doubt: unknown(`“${cells.NPC}” under NPC`) };
    if (this.above && isNo(cells.Player)) return { side: 'enemy' };
    // Merged cells are saved so.
    if (this.above)
      return { side: this.above, doubt: `Its side is empty, so it has that of the row above: ${this.above}.` };
    if (this.titled && !this.titled.doubt) return this.titled;
    if (isNo(cells.Player)) return { side: 'enemy' };
    if (cells.Player || cells.PC) return { side: 'player' };
    if (type && this.marksPlayers) return { side: 'enemy', doubt: unknown(`The type “${type}”`) };
    return this.titled ?? { side: 'player' };
  }
}

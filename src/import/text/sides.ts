import type { Side } from '../../engine/encounter';
import type { Sheet } from '../sheet';
import { tidy } from './lines';

const PLAYERS = /^(pcs?|players?|(shadow)?runners?|party|crew)$/;
const ALLIES = /^(ally|allies|allied|friend(ly)?)$/;
const ENEMY = /^(npc|enemy|foe|opponent|hostile|villain|grunt|critter)$/;
const ENEMIES = /^(npcs|enemies|foes|opposition|opponents|hostiles|villains|grunts|critters)$/;
const FILLER = /^(the|our|characters?|names?|team|side)$/;

const isEnemy = (word: string): boolean => ENEMY.test(word) || ENEMIES.test(word);

/** Without fillers, and without a remark in brackets. */
function wordsOf(text: string): string[] {
  const bare = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*/, '')
    .replace(/non[ -]?player/, 'npc');
  return (bare.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLER.test(word));
}

/** The side that these words name, if they say nothing else: a "Friendly NPC" is an ally, a "Rival runner" no player. */
export function sideOf(text: string): Side | undefined {
  const words = wordsOf(text);
  if (words.length === 0) return undefined;
  if (words.every((word) => PLAYERS.test(word))) return 'player';
  if (words.every(isEnemy) || words.join() === 'gm') return 'enemy';
  return words.every((word) => ALLIES.test(word) || word.startsWith('npc')) ? 'ally' : undefined;
}

/** The side that a title such as "Runners" or "Corp security NPCs" names. */
export function titledSide(line: string): Side | undefined {
  const words = wordsOf(line);
  const isOpposition = words.some((word) => ENEMIES.test(word)) && !words.some((word) => PLAYERS.test(word));
  return sideOf(line) ?? (isOpposition ? 'enemy' : undefined);
}

const unknown = (words: string): string =>
  `“${words}” is not PC, Ally or NPC, so it is an enemy, hidden from the players.`;

export const isTicked = (cell: string = ''): boolean => /^(y|yes|x|true|1|[✓✔])$/i.test(cell);

const isNo = (cell?: string): boolean => cell !== undefined && /^(|-|n|no|false|0|n\/a|none)$/i.test(cell);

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
  private latest?: Sheet;

  takeTitle(line: string): void {
    const [side, title] = [titledSide(line), tidy(line)];
    if (side) [this.titled, this.above] = [{ side }, undefined];
    else if (/^(totals?|sum|average|page)\b/i.test(title)) return;
    else if (this.latest || this.titled?.side === 'enemy') this.titled = { side: 'enemy', doubt: unknown(title) };
  }

  /** Whether the sheet is the latest row of a roster, and no stat block. */
  hasGiven(sheet: Sheet): boolean {
    return sheet === this.latest;
  }

  beginTable(): void {
    [this.above, this.marksPlayers] = [undefined, false];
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
    if (isWritten) return { side: 'enemy', doubt: unknown(written) };
    if (kind !== 'character') return { side: 'enemy' };
    if (isMarkedEnemy(name, cells)) return { side: this.titled?.side === 'ally' ? 'ally' : 'enemy' };
    if (this.above && isNo(cells.Player)) return { side: 'enemy' };
    // Merged cells are saved so.
    if (this.above)
      return { side: this.above, doubt: `Its side is empty, so it has that of the row above: ${this.above}.` };
    if (this.titled && !this.titled.doubt) return this.titled;
    if (Number(cells.Count) > 1 || isNo(cells.Player)) return { side: 'enemy' };
    if (cells.Player || cells.PC) return { side: 'player' };
    if (type && this.marksPlayers) return { side: 'enemy', doubt: unknown(type) };
    return this.titled ?? { side: 'player' };
  }
}

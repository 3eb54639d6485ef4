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

/** Gives the rows of a roster their sides. The board shows all but enemies, so a row in doubt is an enemy. */
export class Sides {
  /** It holds until another title names a side. */
  private title?: { line: string; side: Side };
  /** Some other title has come since. */
  private isFarBelow = false;
  /** The last side in this table's Side column. */
  private above?: Side;
  /** This table's Type column has marked a player, and so tells them from the rest. */
  private marksPlayers = false;
  private latest?: Sheet;

  takeTitle(line: string): void {
    const side = titledSide(line);
    this.isFarBelow = !side;
    if (side) [this.title, this.above] = [{ line: tidy(line), side }, undefined];
  }

  /** Whether the sheet is the latest row of a roster, and no stat block. */
  hasGiven(sheet: Sheet): boolean {
    return sheet === this.latest;
  }

  beginTable(): void {
    [this.above, this.marksPlayers] = [undefined, false];
  }

  /** `cells` holds what the row has under each of its table's headings. */
  give(sheet: Sheet, cells: Partial<Record<string, string>> = {}): void {
    const { Side: written, Type: type = '', Player: player, NPC: npc = '' } = cells;
    const doubted = (side: Side, doubt: string): Side => (sheet.doubts.push(doubt), side);
    const unknown = (words: string): Side =>
      doubted('enemy', `“${words}” is not PC, Ally or NPC, so it is an enemy, hidden from the players.`);
    const byRow = (): Side | undefined => {
      if (written && written !== '-') return (this.above = sideOf(written) ?? unknown(written));
      if (sideOf(type)) return sideOf(type);
      if (/^(y|yes|x|true|1|npc|[✓✔])$/i.test(npc)) return 'enemy';
      if (player !== undefined && /^(|-|n\/a|none|gm|npc)$/i.test(player))
        return this.title?.side === 'player' || this.title?.side === 'ally' ? this.title.side : 'enemy';
      if (isEnemy(wordsOf(sheet.name)[0] ?? '')) return 'enemy';
      // Merged cells are saved so.
      if (this.above) return doubted(this.above, `Its side is empty, so it has that of the row above: ${this.above}.`);
      return type && this.marksPlayers && !player ? unknown(type) : undefined;
    };
    const side = byRow();
    this.marksPlayers ||= sideOf(type) === 'player';
    const isPerson = sheet.kind === 'character';
    if (!side && isPerson && this.title && this.isFarBelow)
      sheet.doubts.push(`Its side is taken from “${this.title.line}”, further up.`);
    this.latest = sheet;
    const isGroup = Number(cells.Count) > 1;
    sheet.side = side ?? (isPerson ? (this.title?.side ?? (isGroup ? 'enemy' : 'player')) : 'enemy');
  }
}

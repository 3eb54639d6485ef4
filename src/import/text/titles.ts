import type { Side } from '../../engine/encounter';

const PLAYERS = /^(pcs?|players?|(shadow)?runners?|party|crew)$/;
const ALLIES = /^(ally|allies|allied|friend(ly)?)$/;
const ENEMY = /^(npc|enemy|foe|opponent|hostile|villain|grunt|critter)$/;
export const ENEMIES = /^(npcs|enemies|foes|opposition|opponents|hostiles|villains|grunts|critters)$/;
/** As a title's last word these name the opposition. In a cell they may be a runner's job. */
const GARRISON = /^(security|guards|gangers|goons)$/;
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
  if (words.every(isEnemy) || /^([gd]m|gamemaster)$/.test(words.join(''))) return 'enemy';
  return words.every((word) => ALLIES.test(word) || word.startsWith('npc')) ? 'ally' : undefined;
}

/** The side that a title such as "Runners" or "Corp security NPCs" names. */
export function titledSide(line: string): Side | undefined {
  const words = wordsOf(line);
  const isOpposition = words.some((word) => ENEMIES.test(word)) || GARRISON.test(words.at(-1) ?? '');
  return sideOf(line) ?? (isOpposition && !words.some((word) => PLAYERS.test(word)) ? 'enemy' : undefined);
}

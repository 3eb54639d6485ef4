import { meatStats } from '../../rulesets/common/sr4-meat';
import {
  agentStats,
  deckerStats,
  spriteStats,
  systemStats,
  type AttackProgram,
  type Effect,
} from '../../rulesets/paradigm/stats';
import type { Fitter, Fitting } from '../fitting';

const EFFECTS = {
  Attack: 'White IC',
  'Black Hammer': 'Black IC',
  Blackout: 'Black IC',
  Track: 'Traceroute',
} satisfies Record<string, Effect>;

/** The nearest of these rules' programs to each of SR4's. With no list at all, each is at `usual`. */
function programsOf(
  fitting: Fitting,
  usual: number | undefined,
): { programs: Record<string, number | undefined>; attacks: AttackProgram[] } {
  const isListed = fitting.programs.some(({ rating }) => rating);
  const rated = (name: string): number | undefined => fitting.takePrograms([name])[0]?.rating ?? (isListed ? 0 : usual);
  const [exploit, spoof, purge, analyze, armor] = ['Exploit', 'Spoof', 'Purge', 'Analyze', 'Armor'].map(rated);
  const sleaze = fitting.sheet.kind === 'character' ? rated('Stealth') : undefined;
  const attacks = fitting
    .takePrograms(Object.keys(EFFECTS) as (keyof typeof EFFECTS)[])
    .map(({ name, rating = usual ?? 3 }) => ({ name, rating, effect: EFFECTS[name], penetration: 0 }));
  if (isListed)
    fitting.doubts.push(
      'Stealth counts as Sleaze, Attack as White IC, black programs as Black IC and Track as Traceroute.',
    );
  else if (usual) fitting.doubts.push(`No programs are listed, so each is at ${usual}.`);
  return { programs: { exploit, spoof, purge, analyze, armor, sleaze }, attacks };
}

function ratingOf(fitting: Fitting, what: string): number | undefined {
  const given = fitting.take('Rating', 'Device Rating');
  const rating = given ?? fitting.take('System');
  if (rating !== given) fitting.doubts.push(`System ${rating} was taken as the ${what}.`);
  return rating;
}

export const fitter: Fitter = {
  deckTrack: 'deck',
  stats(fitting) {
    const { sheet, technomancer, mode } = fitting;
    if (sheet.kind === 'node') return fitting.fill(systemStats, { rating: ratingOf(fitting, 'system rating') });
    if (sheet.kind !== 'character') {
      const given = programsOf(fitting, fitting.ratings.Rating);
      return sheet.kind === 'sprite' ? fitting.fill(spriteStats, given) : fitting.fill(agentStats, given);
    }
    if (fitting.meat) return fitting.fill(meatStats, { initiative: fitting.initiative() });
    const rating = ratingOf(fitting, 'deck’s rating');
    const speed = { physical: fitting.take('Passes') };
    return fitting.fill(deckerStats, { mode, technomancer, deck: { rating }, speed, ...programsOf(fitting, rating) });
  },
};

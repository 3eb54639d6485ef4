import { make, type Some } from '../../engine/fields';
import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import type { Ruleset } from '../../engine/ruleset';
import { commlinkStats, hostStats, icStats, meatStats, personaStats } from './stats';
import type { Ic, Persona, Savage } from './stats';
import { stepped, type Trait } from './traits';

type IconPreset = Preset<IconSeed<Savage>>;

const BY_DIE_TYPE: Partial<IconPreset> = {
  ratings: [1, 5],
  ratingName: 'die',
  ratingText: (rating) => `d${2 + 2 * rating}`,
};
const dieAt = (rating: number): Trait => stepped(4, rating - 1);

/** The rating's die, with these traits so many die types above or below it. */
function fighter(rating: number, hacking: number, strength: number, vigor: number): Some<Ic> {
  return {
    skills: { hacking: dieAt(rating + hacking), browse: dieAt(rating) },
    persona: { strength: dieAt(rating + strength), vigor: dieAt(rating + vigor) },
  };
}

function ic(name: string, looks: string, stats: (rating: number) => Some<Ic>): IconPreset {
  return {
    name,
    group: 'IC',
    ...BY_DIE_TYPE,
    make: (rating) => ({ name, looks, stats: make(icStats, { spirit: dieAt(rating), ...stats(rating) }) }),
  };
}

function decker(name: string, side: 'player' | 'enemy', more: (die: Trait) => Some<Persona>): IconPreset {
  return {
    name,
    group: 'Deckers',
    ...BY_DIE_TYPE,
    make(rating) {
      const die = dieAt(rating);
      const skills = { hacking: die, browse: die, search: die, sneak: die, trickery: die };
      const stats = make(personaStats, { skills, persona: { strength: die, vigor: die }, ...more(die) });
      return { name, side, looks: side === 'enemy' ? 'A stranger’s persona' : '', stats };
    },
  };
}

function meat(name: string, side: 'player' | 'enemy', wildCard: boolean, toughness: number): IconPreset {
  const stats = make(meatStats, { wildCard, body: { toughness } });
  return { name, group: 'Meat', make: () => ({ name, side, visibility: 'known', stats }) };
}

export const iconPresets: IconPreset[] = [
  ic('Patrol IC', 'A sweeping searchlight', (rating) => fighter(rating, 0, 0, 0)),
  ic('Barrier IC', 'A wall that leans in', (rating) => fighter(rating, -1, -1, 2)),
  ic('Killer IC', 'A thing made of blades', (rating) => ({
    ...fighter(rating, 0, 0, -1),
    hammer: { die: dieAt(rating) },
  })),
  ic('Gray IC', 'A faceless gray giant', (rating) => ({
    ...fighter(rating, 0, 1, 0),
    wildCard: true,
    hammer: { die: dieAt(rating) },
  })),
  decker('Decker', 'player', () => ({ wildCard: true, mode: 'hot', hammer: { die: 6 } })),
  decker('Rival decker', 'enemy', (die) => ({ wildCard: true, mode: 'hot', hammer: { die }, body: { spirit: die } })),
  decker('Security decker', 'enemy', () => ({ staff: true, hammer: { die: 6 } })),
  decker('Wageslave', 'enemy', () => ({
    staff: true,
    mode: 'ar',
    device: 'Commlink',
    persona: { strength: 4, vigor: 4 },
  })),
  meat('Runner', 'player', true, 7),
  meat('Guard', 'enemy', false, 7),
  meat('Lieutenant', 'enemy', true, 9),
];

export const nodePresets: Preset<NodeSeed<Savage>>[] = [
  {
    name: 'Host',
    group: 'Systems',
    ratings: [1, 4],
    ratingName: 'Firewall',
    make: (firewall) => ({ name: 'Host', stats: make(hostStats, { firewall }) }),
  },
  {
    name: 'Red host',
    group: 'Systems',
    make: () => ({ name: 'Red host', stats: make(hostStats, { firewall: 4, red: true }) }),
  },
  {
    name: 'Commlink',
    group: 'Systems',
    make: () => ({ name: 'Commlink', stats: make(commlinkStats) }),
  },
];

export const oneLineMeat: Ruleset<Savage>['meat'] = {
  hint: 'Guard 5/7 x4: Parry 5, Toughness 7, four Extras on one card',
  // The armor that a Toughness includes, as in 5/9(4).
  ignored: /(?<=\d\/\d+)\(\d+\)/,
  make: (parry = 5, toughness = 5) => make(meatStats, { body: { parry, toughness } }),
};

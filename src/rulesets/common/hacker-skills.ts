import type { Encounter } from '../../engine/encounter';
import { shifted } from '../../engine/tactics';

/** A `shiftHackers` for the rulesets whose hackers fight with Cybercombat and Hacking. */
export function shiftSkillsUpTo(highest: number): (encounter: Encounter, shift: number) => void {
  return ({ icons }, shift) => {
    for (const { side, stats } of Object.values(icons)) {
      const { skills } = stats as { skills?: { cybercombat?: number; hacking?: number } };
      if (side !== 'enemy' || !skills) continue;
      for (const skill of ['cybercombat', 'hacking'] as const)
        if (skills[skill]) skills[skill] = shifted(skills[skill], shift, 1, highest);
    }
  };
}

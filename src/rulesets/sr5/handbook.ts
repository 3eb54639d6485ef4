import type { Handbook } from '../../engine/handbook';
import { BODY_HELP, BUDGET_HELP } from '../common/help';
import { figures } from './figures';
import { iconPresets, nodePresets } from './presets';
import { isPersona, type Sr5 } from './stats';

export const handbook: Handbook<Sr5> = {
  iconPresets,
  nodePresets,
  figures,
  asPrepared(encounter, icon) {
    const played = encounter.icons[icon.id];
    // A spider's cell is part of the host's design.
    return isPersona(played) && isPersona(icon) ? { ...icon, stats: { ...icon.stats, at: played.stats.at } } : icon;
  },
  help: {
    Attack:
      'Twice the Host Rating [Attack], less the sculpting in the way. What a hit does depends on the IC; a miss costs it a box for each net hit.',
    'Data Spike':
      'Cybercombat + Logic [Attack] against Intuition + Firewall. Damage is Attack + net hits + 2 a mark; a miss costs you a box for each net hit. Damage equal to the Host Rating opens a hole in sculpting.',
    'Resonance Spike':
      'Software + Resonance [Level] against Willpower + Firewall: a box for each net hit, unresisted, and no Overwatch. Fading is the Level, and Physical if the hits exceed Resonance.',
    'Hit the Scenery':
      'The spike that has just missed strikes one element of the sculpting with its base damage, and the host resists.',
    'Hack on the Fly':
      'Hacking + Logic [Sleaze] against Intuition + Firewall places a mark, and gives a fact for every 2 net hits. On a failure the target marks you and raises the alarm.',
    'Brute Force':
      'Cybercombat + Logic [Attack] against Willpower + Firewall places a mark and alerts the target. It may also do 1 damage for every 2 net hits. A failure costs you a box for each net hit.',
    'Matrix Perception':
      'Computer + Intuition [Data Processing], against Logic + Sleaze if the target runs silent. It spots an icon in sight, or keeps track of one that has left it for this Combat Turn. Each further hit gives a fact.',
    'Edit File':
      'Computer + Logic [Data Processing] against Intuition + Firewall copies a file that you have marked, or makes one change to it. With a mark on the host, one edit quietly opens a hole in the sculpting to see through, and a second a way through.',
    'Close In':
      'Walks along any open way to the nearest place with the best view of the target. IC and spiders pass their own doors without opening them. To go anywhere else, drag the icon on the floor plan.',
    'Open Door': 'With 1 mark on a door, opens it.',
    'Close Door': 'With 1 mark on a door, closes it.',
    'Disable Door': 'With 2 marks on a door, keeps it as it is until someone enables it.',
    'Enable Door': 'With 2 marks on a door, lets it open and close again.',
    'Jam Door':
      'With 3 marks on a door, keeps it as it is, even against its owner, until it is fixed in the Foundation.',
    'Erase Mark':
      'Computer + Logic [Attack] against the Willpower + Firewall of whoever placed it. You need three marks on the icon that you clean, or to own it.',
    Hide: 'Electronic Warfare + Intuition [Sleaze] against Intuition + Data Processing: the target must find you again with Matrix Perception. It does not work on one who has marked you.',
    'Trace Icon':
      'Computer + Intuition [Data Processing] against Willpower + Sleaze finds the physical location of a persona or device that you have two marks on.',
    'Run Silent':
      'Takes 2 dice from Matrix actions. Whoever has not yet spotted you must win an opposed Matrix Perception test.',
    'Stop Running Silent': 'Ends the −2 dice. Anyone with a line of sight spots you.',
    'Swap Attributes': 'Exchanges two of the deck’s four Matrix attributes.',
    'Switch Program':
      'Starts or stops a program. Toolbox, Encryption, Decryption and Stealth add 1 to an attribute; Armor, Hammer and Biofeedback Filter add 2 to their tests or damage.',
    'Enter Host': 'With a mark on a host, you go in and stand at its entrance.',
    'Exit Host': 'Returns to the grid, which converges at once on an Overwatch Score of 40 or more.',
    'Jack Out':
      'Leaves the Matrix and resets the device, with dumpshock in VR: Switch Mode to AR first to avoid it. If link-locked, Hardware + Willpower [Firewall] must beat each locker’s Logic + Attack.',
    'Switch Mode':
      'Goes to AR, cold sim or hot sim, from offline too. The initiative score changes at once, by the attribute and by the dice gained or lost.',
    Reboot:
      'Clears marks, Overwatch and what IC has worn down, with dumpshock in VR. The persona is back on the grid at the end of the next Combat Turn.',
    'Full Matrix Defense':
      'An interrupt: adds Willpower to every Matrix defense test for the rest of the Combat Turn. The defense prompt offers it too.',
    'Roll Dice': 'Any pool, with this character’s wounds, modifiers and Edge. Apply its limit yourself.',
    Delay: 'Holds this action until the character steps in. It is lost at their next phase, or at the end of the turn.',
    'Step In': 'Takes a delayed action now. Whoever was acting goes on afterwards, if they have an action left.',
    Initiative:
      'The Initiative attribute plus its dice: 3D6 in cold sim, 4D6 in hot sim and for IC. Blitz spends Edge to roll 5D6.',
    'Seize the Initiative': 'A point of Edge puts the character first in every pass of this Combat Turn.',
    'Put on Alert': 'The host launches one IC from its list at the start of each Combat Turn.',
    'Stand Down': 'The host launches no more IC. What is running stays.',
    'Launch IC': 'Launches any IC now. A host runs one of each type, and no more than its rating in all.',
    'Raise Alert':
      'Alerts the host that the intruder is in. The host launches one IC from its list at the start of each Combat Turn.',
    'Lift Alert': 'Every host stands down.',
    'Free Roll': 'Rolls any pool by SR5’s rules for hits and glitches.',
    ...BUDGET_HELP,
    ...BODY_HELP,
  },
};

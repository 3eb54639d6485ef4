import type { Handbook } from '../../engine/handbook';
import { BODY_HELP, BUDGET_HELP, SR4_TABLE_HELP } from '../common/help';
import { figures } from './figures';
import { iconPresets, nodePresets } from './presets';
import { isMatrixIcon, type Paradigm } from './stats';

export const handbook: Handbook<Paradigm> = {
  iconPresets,
  nodePresets,
  figures,
  asPrepared: (_encounter, icon) => (isMatrixIcon(icon) ? { ...icon, stats: { ...icon.stats, viruses: [] } } : icon),
  help: {
    Hack: 'Logic + Hacking + deck against the system’s rating, less Exploit (for access or data) or Spoof (for a command). A success does the task, and the hacker may stay. Win or lose, a Detection Test follows.',
    'Own System':
      'A second Hacking Test on a system already hacked, whose Detection Test must be resisted in full. An owner may log on without a test, even after jacking out, and may reboot it.',
    Attack:
      'Logic + Cybercombat + deck against twice the target’s deck; a tie misses. Damage is the program’s rating plus net hits. A system does not dodge: it resists with its rating, and crashes when its boxes are full.',
    'Take Aim':
      'A die more for the next attack on one target, up to half of Cybercombat. Any other Matrix action loses it.',
    Analyze:
      'Logic + Hacking + Analyze. Each hit gives one fact about an icon or a system. Looking around spots each hidden icon whose deck or rating the hits reach.',
    'Full Defense':
      'Adds Hacking (or rating) to defense until the next phase. Out of turn, it gives up the next action.',
    Reboot:
      'Brings a crashed system back, whole. It takes an authorized decker: one of the opposition, the system’s owner, or someone off the map.',
    Purge:
      'Once jacked out, Logic + Hacking with a threshold of 2 clears the Detection monitor. The Purge program does not help.',
    'Purge Virus': 'Logic + Software + Purge against the rating of a Traceroute or other virus, jacked in or out.',
    'Reload Program': 'Brings back one program that a Tar Baby has crashed.',
    'Log On':
      'Enters a system that is public, hacked or owned; the opposition goes anywhere. A decker stays in other systems too, while an agent or sprite moves.',
    'Log Off': 'Leaves one system. It does nothing for the Detection monitor.',
    'Jack Out':
      'Leaves the Matrix in good order, with no dumpshock. Systems that were hacked but not owned must be hacked again. Detection stays until a Purge.',
    'Jack In': 'Connects again, in no system yet, with every crashed program reloaded.',
    'Switch Mode':
      'Changes between AR, cold sim and hot sim. Pools stay the same. The score changes at once; gained passes wait for the next turn.',
    'Sound Alarm': 'The alarm sounds there and in the linked nodes, and wakes the defenders in them.',
    'Silence Alarm': 'Stops the alarm in this node. Defenders that it woke stay awake.',
    'Change Owners': 'Gives one of the players’ side the run of this system, as for their own drone, or takes it away.',
    'Raise Alert':
      'Sets off the alarm where the intruder last hacked. The alarm sounds there and in the linked nodes, and wakes the defenders in them.',
    'Lift Alert': 'Stops every alarm, and calls off the hunt.',
    ...BUDGET_HELP,
    ...BODY_HELP,
    ...SR4_TABLE_HELP,
  },
};

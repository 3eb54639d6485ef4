import type { Handbook } from '../../engine/handbook';
import { BODY_HELP, BUDGET_HELP, SR4_TABLE_HELP } from '../common/help';
import { figures } from './figures';
import { iconPresets, nodePresets } from './presets';
import type { Sr4 } from './stats';

export const handbook: Handbook<Sr4> = {
  iconPresets,
  nodePresets,
  figures,
  help: {
    Attack:
      'Cybercombat (or rating) + program against Response + Firewall; a tie misses. Damage is the program’s rating plus net hits. Black Hammer and Blackout hurt a user in VR and jam the connection.',
    'Full Defense':
      'Adds Hacking (or rating) to defense until the next phase, in the node that has the focus now. Out of turn, or with this phase spent, it is an interrupt that gives up the next action.',
    'Matrix Perception':
      'Computer + Analyze against Hacking + Stealth (Firewall + Stealth for software). Each net hit gives one fact, and the first puts the icon’s name on the board. A sweep tests against every hidden icon in the node.',
    'Hack on the Fly':
      'Hacking + Exploit, gathering hits up to the node’s Firewall (+3 for a security account, +6 for admin). After each try the node gathers hits on Analyze + Firewall, and goes on alert at the hacker’s Stealth.',
    Track:
      'Computer (System for software) + Track, less the target’s Stealth, gathering 10 hits, or 8 while Black IC jams the line. It gives the access ID and the location, to about 50 m if wireless.',
    'Redirect Trace':
      'Hacking + Spoof against the tracker’s Computer (or System) + Track. Each net hit adds 1 to the hits that the trace needs.',
    Medic:
      'Computer + Medic. Each hit clears a box of Matrix damage. It does nothing for a living persona or a sprite.',
    Focus:
      'A persona in several nodes attends to one in each pass, and has no defense in the others. The focus stays where it is until changed.',
    'Log Off': 'Leaves one node safely. It is refused while Black IC has jammed the connection there.',
    'Jack Out':
      'Pulls the plug, with dumpshock in VR. Against Black IC it is a Complex Action: Willpower + Biofeedback Filter against its rating + Response, and the IC needs more hits to hold on.',
    'Log On':
      'Enters a node with an account, or a public one. A persona stays in its other nodes; agents, IC and sprites move.',
    'Switch Mode':
      'Changes between AR, cold sim and hot sim, or reconnects with a fresh persona after a crash. The score changes at once and lost passes go at once; gained passes wait for the next turn.',
    'Run Program': 'Starts a program. A commlink loses 1 Response for every (System) programs running.',
    'Stop Program': 'Stops a program, which may win back Response.',
    'Trace the Line': 'With the line held open, security finds the user’s location without a test.',
    'Search the Commlink': 'A security hacker goes through the user’s own node for evidence.',
    'Delete Stolen Data': 'Security wipes whatever the user took from the system.',
    'Put on Alert':
      'The node’s Firewall is 4 higher against the intruders until the alert is lifted. Tap it again for one who came in later.',
    'Stand Down': 'Lifts this node’s alert.',
    'Launch IC': 'Wakes dormant IC, fetches it from another node or loads new IC. It joins the order at once.',
    'Call a Spider': 'Brings a security hacker to this node.',
    'Cut Connection':
      'Firewall + System against the intruder’s Exploit. With more hits the node throws them out, and dumps a user who is in no other node.',
    Reboot:
      'System + Response each Combat Turn until 10 hits. Everyone is then thrown out, its IC goes dormant, and it is back after (System) turns.',
    'Raise Alert':
      'Alerts the node where the intruder is focused. The node’s Firewall is 4 higher against the intruders until the alert is lifted.',
    'Lift Alert': 'Lifts the alert in every node.',
    ...BUDGET_HELP,
    ...BODY_HELP,
    ...SR4_TABLE_HELP,
  },
};

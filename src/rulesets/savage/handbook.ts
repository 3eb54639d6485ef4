import type { Handbook } from '../../engine/handbook';
import { figures } from './figures';
import { iconPresets, nodePresets } from './presets';
import type { Savage } from './stats';

export const handbook: Handbook<Savage> = {
  iconPresets,
  nodePresets,
  figures,
  help: {
    Attack:
      'Hacking against Parry, less the Firewall of a host that does not recognise the attacker. Damage is persona Strength and Hammer, with a d6 more for a raise.',
    Unshake: 'A Benny ends Shaken at any time.',
    Recover:
      'Vigor against Stunned or bleeding out, and Spirit against Shaken. In a fight it comes by itself at the start of the turn.',
    Spoof:
      'Trickery, less the Firewall, against 4. The system then recognises the decker, and its Firewall no longer counts.',
    Sneak: 'Sneak, less the Firewall, against 4. The decker is then inside, and the Firewall no longer counts.',
    'Fool AI': 'Trickery, less the Firewall, against 4. The system AI then believes that the decker belongs there.',
    'Crash AI':
      'A system AI is not fought. Hacking, less the Firewall, crashes it on a raise, and it opposes nothing after that.',
    Move: 'Goes openly into a linked system. Its Firewall counts until the decker spoofs it or sneaks in.',
    'Jack In': 'Connects to a system. A persona that had crashed starts again without wounds; the body keeps its own.',
    'Jack Out':
      'Pulls the plug. In VR it takes a Spirit roll: a failure leaves the decker Distracted and Vulnerable for 2d6 rounds; a critical failure Stuns for 1d6 rounds, with Vigor or a wound.',
    'Log Off':
      'Leaves safely, in 1d4+1 actions from cold sim or 1d6+2 from hot sim. Take it once for each, or just once out of combat.',
    'Switch Mode': 'Changes between AR, cold sim and hot sim. The mode decides what a crash does to the decker.',
    'Swap Program':
      'Starts a program, and stops another if the device is full. Of the programs, only Hammer changes a roll here.',
    'Trait Roll':
      'Any trait as an action, such as Browse to spot an icon or Shooting in the meat, with wounds, a Joker and Bennies.',
    Resist: 'Any trait, when the roll is no action: to resist something, or to see who is first after an interruption.',
    'Deal Damage':
      'A shot or a blow in the meat has hit. Enter the damage, with any armor piercing added, against the body’s Toughness.',
    'Take Damage': 'Damage from anything else, such as a fall or a trapped file.',
    'Other Action':
      'Counts one action that needs no roll here. As the first of the turn, it asks how many are declared.',
    Hold: 'Keeps this turn for later, even into later rounds, in which no card is dealt. Being Shaken or Stunned loses it, and the turn too unless the card is a Joker.',
    'Step In':
      'Someone on Hold or with a Joker takes their turn now. Whoever was acting goes on afterwards, unless their actions are spent.',
    Redraw: 'Before the round gets under way, a Benny buys another action card. The better of the two is kept.',
    'Action Card': 'Enters a card from a real deck, or changes the one that was dealt. Extras of one name share it.',
    'Award Benny': 'Gives this Wild Card one more Benny.',
    Stabilize: 'Someone’s Healing roll has stopped the bleeding.',
    'Raise Alert': 'A breach is noticed: every host’s Firewall is 1 higher, and 2 higher on a second alert.',
    'Clear Alert': 'Every host’s Firewall goes back to its rating.',
    'Free Roll': 'Rolls one acing die, with or without the Wild Die, in or out of combat.',
    Shuffle: 'Puts the discards back into the deck. That happens by itself after a round with a Joker.',
    'Refresh Bennies':
      'For a new game night: three for each player, two for each other Wild Card, and one a player for the GM.',
  },
};

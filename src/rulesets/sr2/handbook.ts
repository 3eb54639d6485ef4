import type { Handbook } from '../../engine/handbook';
import { BUDGET_HELP } from '../common/help';
import { figures } from './figures';
import { iconPresets, nodePresets } from './presets';
import type { Sr2 } from './stats';

const ALERT_HELP = {
  'Raise Alert':
    'A passive alert adds 2 to all IC for an hour, and wakes the IC that lies dormant at the intruder. A second makes it active.',
  'Active Alert': 'Goes straight to an active alert, which sends in the response IC and the defending deckers.',
  'Shut Down': 'The system closes in 2D6 turns, and dumps whoever is still in it.',
  'Clear Alert': 'Ends the alert or the shutdown, and rests the IC that it woke.',
};

export const handbook: Handbook<Sr2> = {
  iconPresets,
  nodePresets,
  figures,
  asPrepared({ icons }, icon) {
    const played = icons[icon.id]?.stats;
    return played && played.kind !== 'meat' && played.woken ? { ...icon, dormant: true } : icon;
  },
  help: {
    'Sound Alert':
      'A passive alert for an intruder who has neither fooled nor hit it. Probe and gray IC answer a failed attack with an active one.',
    Challenge:
      'Closes to contact range and demands a passcode. Unless it is fooled or hit first, it sounds an alert on its next action.',
    'Erase File': 'Scramble destroys what it guards once an attempt to attack or slow it has failed.',
    Trace:
      'Its rating against Masking. The trace takes 10 turns divided by the successes, unless Relocate, a crash or jacking out ends it.',
    Pursue:
      'Follows an intruder by one node. From two or more nodes away it needs a success with its rating, or Sensors, against Masking.',
    Search:
      'Goes one node toward where the alert came from, and after that from node to node until it finds an intruder.',
    Attack:
      'A decker rolls Attack and Hacking Pool against the System Rating, or a persona’s Bod, and must beat the resistance and the Security Code. IC rolls its rating against Bod or Evasion; a construct strikes as one, at its lowest rating.',
    'Execute Utility':
      'Readies Attack or Slow against the IC in this node, or against one persona. It must beat the node’s dice and its Security Code; each retry adds 2 to the target number.',
    Deception:
      'Fakes a passcode for any IC but Barrier and Black IC. It must beat the IC’s dice against Masking, and the Security Code.',
    Sleaze:
      'Slips past any IC but Scramble, at +2 against Probe and gray IC. It must beat the IC’s dice against Masking, and the Security Code.',
    Relocate: 'Ends a running trace, with a masking test against the part of it that stays in the system.',
    Slow: 'An attack whose extra successes come off the IC’s initiative. At 0 it is frozen.',
    Analyze: 'Tells the players what IC really is, and with 2 extra successes its ratings.',
    Decrypt: 'Defeats Scramble, and frees what it guards.',
    'Execute Sensor Utility':
      'Extra successes tell of the node: Analyze its ratings and IC, Browse its files, Evaluate its paydata. Analyze and Decrypt can then be run against its IC.',
    'Run Complex Utility':
      'Runs any combat, masking or sensor utility against an icon. Each also has a button of its own.',
    'Jam IC': 'Works only on white IC. The rules give no test for it, so it is logged, and the GM says what it does.',
    'Execute System Operation':
      'Computer and Hacking Pool against the System Rating, to meet the Security Code. Each retry adds 2 to the target number, and may raise an alert. Transfer copies a file from or to a datastore, while the decker stays at contact range.',
    'Run Defense Utility':
      'Shield stops boxes, Mirrors adds to Evasion, and Smoke to every target number in the node; each wears away, and must then be reloaded. Medic heals the persona, and Restore its programs.',
    'Change Range':
      'Sensor utilities need sensor range. Masking, combat and system operations need contact range, where IC takes notice.',
    Observe:
      'Shows the players, by their looks, the active icons in this node. They also see which nodes lie next to it.',
    Move: 'Goes to a linked node, at any range. Barrier stops an intruder who has not fooled it; Access challenges one who walks past.',
    'Jack Out':
      'Leaves the Matrix, and ends any trace. Under attack by Black IC it takes a Willpower test against the IC’s rating, and hurts.',
    'Jack In':
      'Restarts the deck and enters by a SAN or an I/O port. The persona is whole again; a burned MPCP is not.',
    'Load Programs':
      'Copies a utility from storage into active memory, at the deck’s load speed in Mp for each turn. A worn one comes back whole.',
    'Erase Program':
      'Clears a utility out of active memory, which makes room, may lighten the load, and ends a running Shield, Mirrors or Browse. Its copy in storage stays.',
    'Modify MPCP Value':
      'Runs the MPCP at a lower value, or back up to its full one. Less MPCP is less load on the node, and fewer dice to resist with.',
    'Roll Dice': 'Any pool against any target number, with this character’s wounds, modifiers and Karma.',
    'Delay Action': 'Holds this action until the character steps in. It is lost if their next phase comes first.',
    'Step In': 'Takes a delayed action now. Whoever was acting goes on afterwards, unless their actions are spent.',
    Initiative:
      'Reaction plus initiative dice, less wounds, for each Combat Turn. The character acts at that number, and again every 10 below it.',
    'Speak a Word': 'A word or a short phrase, to anyone who can hear.',
    'Wake IC Here': 'Wakes all the dormant IC in this node, without an alert.',
    ...ALERT_HELP,
    ...Object.fromEntries(Object.entries(ALERT_HELP).map(([name, help]) => [`${name} Here`, help])),
    'Free Roll': 'Rolls any pool against any target number.',
    ...BUDGET_HELP,
  },
};

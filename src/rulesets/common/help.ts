import type { Help } from '../../engine/handbook';

export const BUDGET_HELP: Help = {
  'Free Action': 'Marks a Free Action as spent on something that is not listed.',
  'Simple Action': 'Marks a Simple Action as spent on something that is not listed.',
  'Complex Action': 'Marks a Complex Action as spent on something that is not listed.',
};

export const BODY_HELP: Help = {
  Stabilize:
    'First aid has stopped the bleeding. Until then, a character in overflow takes a box every (Body) Combat Turns.',
};

export const SR4_TABLE_HELP: Help = {
  'Act in Body': 'A user in VR spends this Combat Turn in the meat, on physical initiative and passes, at −4 dice.',
  'Roll Dice': 'Any pool, with this character’s wounds, modifiers and Edge.',
  'Free Roll': 'Rolls any pool, in or out of combat, and counts hits and glitches.',
  Initiative:
    'The Initiative attribute plus the hits on that many dice, less wounds. It is rolled for each Combat Turn.',
  Delay: 'Holds this action until the character steps in. It is lost if their next phase comes first.',
  'Step In': 'Takes a delayed action now. Whoever was acting goes on afterwards, unless their actions are spent.',
  'Go First': 'A point of Edge puts the character first in one pass: this one, or the next if they have acted.',
  'Extra Pass': 'A point of Edge buys one more pass in this Combat Turn, up to four, if the last one is not yet over.',
  Surprised: 'Until the end of this Combat Turn, the character cannot go on full defense as an interrupt.',
};

import { count } from '../../dice/dice';
import { setClock } from '../../engine/clocks';
import { step, type Step } from '../../engine/context';
import { boxes, setBoxes } from '../../engine/encounter';
import { impose, lift } from '../../engine/modifiers';
import type { IconAction } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { told } from './damage';
import { utilityDice } from './execution';
import { askName, deckerAction } from './matrix-action';
import {
  DEFENSE_UTILITIES,
  PERSONA_PROGRAMS,
  type DeckerIcon,
  type PersonaProgram,
  type Sr2,
  type Sr2Context,
  type Sr2Encounter,
} from './stats';
import { test } from './success-test';
import { loaded, owns, usable, utilityRating } from './utilities';

type Defense = (typeof DEFENSE_UTILITIES)[number];

const SCOPES = { Shield: 'shield', Mirrors: 'evasion', Smoke: 'matrix' };

function fadeNextTurn(encounter: Sr2Encounter, key: string): void {
  const modifier = encounter.modifiers[key];
  if (modifier)
    setClock(
      encounter,
      key,
      { label: `${modifier.label} fades`, turns: 1, about: modifier.on ? [modifier.on] : [] },
      fade,
      { key },
    );
}

/** Mirrors and Smoke lose a point each turn. */
export const fade: Step<Sr2, { key: string }> = step('fade', ({ encounter }, { key }) => {
  const modifier = encounter.modifiers[key];
  if (modifier && --modifier.value <= 0) lift(encounter, key);
  fadeNextTurn(encounter, key);
});

/** The most worn first. */
function wornPrograms(encounter: Sr2Encounter, { id }: DeckerIcon): PersonaProgram[] {
  const programs = (Object.keys(PERSONA_PROGRAMS) as PersonaProgram[]).filter(
    (program) => boxes(encounter, id, program) > 0,
  );
  return programs.sort((first, second) => boxes(encounter, id, second) - boxes(encounter, id, first));
}

export function isNeedless(encounter: Sr2Encounter, decker: DeckerIcon, name: Defense): boolean {
  if (name === 'Medic') return boxes(encounter, decker.id, 'matrix') === 0;
  return name === 'Restore' && wornPrograms(encounter, decker).length === 0;
}

function tellRepair(ctx: Sr2Context, decker: DeckerIcon, mended: number, words: string): void {
  if (mended > 0) ctx.report('success', decker.id, decker.id);
  ctx.announce`${decker} runs a repair${told(decker, `: ${words}`)}.`;
}

function medic(ctx: Sr2Context, decker: DeckerIcon): void {
  const filled = boxes(ctx.encounter, decker.id, 'matrix');
  // The persona's own damage makes it 4, 5 or 6.
  const target = [term('Base', 3)];
  const healed = Math.min(
    filled,
    test(ctx, 'medic', { by: decker, verb: 'run Medic', dice: utilityDice(decker, 'Medic'), target }),
  );
  setBoxes(ctx.encounter, decker.id, 'matrix', filled - healed);
  tellRepair(ctx, decker, healed, `Medic heals ${count(healed, 'box', 'boxes')}`);
}

function restore(ctx: Sr2Context, decker: DeckerIcon): void {
  const { encounter } = ctx;
  const successes = test(ctx, 'restore', {
    by: decker,
    verb: 'run Restore',
    dice: utilityDice(decker, 'Restore'),
    target: [term('IC rating', decker.stats.wornBy)],
  });
  let restored = 0;
  for (let program; restored < successes && (program = wornPrograms(encounter, decker)[0]); restored++) {
    setBoxes(encounter, decker.id, program, boxes(encounter, decker.id, program) - 1);
  }
  tellRepair(ctx, decker, restored, `Restore brings back ${count(restored, 'point')}`);
}

export const runDefense: IconAction<Sr2> = deckerAction({
  name: 'Run Defense Utility',
  cost: 'Simple',
  offered: (_encounter, { stats }) => owns(stats, DEFENSE_UTILITIES),
  prominent: (encounter, decker) =>
    usable(decker.stats, DEFENSE_UTILITIES).some((name) => !isNeedless(encounter, decker, name)),
  hindrance: (_encounter, { stats }) =>
    usable(stats, DEFENSE_UTILITIES).length > 0 ? null : 'No defense utility is ready in active memory.',
  run(ctx, decker, node) {
    const { encounter } = ctx;
    const name = askName(
      ctx,
      decker,
      'utility',
      'run which utility?',
      usable(decker.stats, DEFENSE_UTILITIES),
      (each) => (isNeedless(encounter, decker, each) ? 'Nothing to repair' : null),
    );
    if (name === 'Restore') return restore(ctx, decker);
    if (name === 'Medic') medic(ctx, decker);
    else {
      const on = name === 'Smoke' ? node.id : decker.id;
      const key = `${name}:${decker.id}${name === 'Smoke' ? `:${on}` : ''}`;
      impose(encounter, key, { label: name, value: utilityRating(decker.stats, name), scope: SCOPES[name], on });
      if (name !== 'Shield') fadeNextTurn(encounter, key);
      ctx.announce`${decker} runs ${name}.`;
    }
    const utility = loaded(decker.stats, name);
    if (utility) utility.worn = name === 'Medic' ? utility.worn + 1 : utility.rating;
  },
});

import { traitDice } from '../../dice/trait';
import { NO_OR_YES } from '../../engine/asks';
import type { IconAction, TableAction } from '../../engine/ruleset';
import { isOnline, type WoundTrack } from './conditions';
import { multiActionTerms, turnAction } from './multi-action';
import { isMatrixIcon, type Savage, type SavageContext, type SavageEncounter, type SavageIcon } from './stats';
import { rollTerms, spiritOf, traitRoll, vigorOf } from './trait-roll';
import { DIE_TYPES, traitText, UNSKILLED, type Trait } from './traits';

interface Rollable {
  label: string;
  trait: Trait;
  of: WoundTrack;
}

function bareDice(traits: readonly Trait[]): Rollable[] {
  return traits.map((trait) => ({ label: traitText(trait), trait, of: 'body' }));
}

/** The icon's own traits, then bare dice for whatever else is on a character's sheet. */
function rollables(encounter: SavageEncounter, icon: SavageIcon): Rollable[] {
  const all: Rollable[] = [];
  const online = isOnline(encounter, icon);
  if (online && isMatrixIcon(icon)) {
    const { skills, persona } = icon.stats;
    for (const [name, trait] of Object.entries({ ...skills, ...persona }))
      all.push({ label: name.charAt(0).toUpperCase() + name.slice(1), trait, of: 'persona' });
  }
  all.push({ label: 'Spirit', trait: spiritOf(icon), of: online ? 'persona' : 'body' });
  if (icon.stats.kind === 'ic') return all;
  const vigor: Rollable = { label: 'Body Vigor', trait: vigorOf(icon, 'body'), of: 'body' };
  return [...all, vigor, ...bareDice([UNSKILLED, ...DIE_TYPES])];
}

function chooseTrait(ctx: SavageContext, title: string, all: Rollable[]): Rollable {
  const chosen = ctx.choose('trait', {
    title,
    choices: () =>
      all.map(({ label, trait }) => ({
        value: label,
        label,
        ...(label !== traitText(trait) && { note: traitText(trait) }),
      })),
  });
  return all.find(({ label }) => label === chosen) as Rollable;
}

function rollAnyTrait(ctx: SavageContext, by: SavageIcon, asAction: boolean): void {
  const { encounter } = ctx;
  const { label, trait, of } = chooseTrait(ctx, `${by.name}: roll what?`, rollables(encounter, by));
  const terms = [...(asAction ? multiActionTerms(encounter, by) : []), ...rollTerms(encounter, by, of)];
  const verb = label === traitText(trait) ? 'roll' : `roll ${label}`;
  const { total, successes, critical } = traitRoll(ctx, 'roll', { by, verb, trait, terms });
  const result = critical ? 'a critical failure' : `${total}, ${['a failure', 'a success'][successes] ?? 'a raise'}`;
  if (successes > 0) ctx.report('success', null, by.id);
  if (successes > 1) ctx.report('raise', null, by.id);
  const told = label === traitText(trait) ? result : `${label}: ${result}`;
  if (by.side === 'player') ctx.announce`${by} rolls ${told}.`;
  else ctx.log`${by} rolls ${told}.`;
}

export const freeActions: IconAction<Savage>[] = [
  turnAction({
    name: 'Trait Roll',
    prominent: (encounter, icon) => !isOnline(encounter, icon),
    run: (ctx, icon) => rollAnyTrait(ctx, icon, true),
  }),
  {
    name: 'Resist',
    cost: 'Free',
    run: (ctx, icon) => rollAnyTrait(ctx, icon, false),
  },
];

export const freeRoll: TableAction<Savage> = {
  name: 'Free Roll',
  prominent: () => true,
  run(ctx) {
    const wild = ctx.option<boolean>('wild', { label: 'Wild Die', initial: false, values: () => NO_OR_YES });
    const spec = { sides: chooseTrait(ctx, 'Which die?', bareDice(DIE_TYPES)).trait, wild };
    ctx.log`The GM rolls ${ctx.roll('roll', { by: null, verb: 'roll', dice: traitDice, spec })}.`;
  },
};

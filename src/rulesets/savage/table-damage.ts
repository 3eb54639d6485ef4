import { chooseNumber, NO_OR_YES } from '../../engine/asks';
import { choiceOf, iconOf } from '../../engine/context';
import { areFoes, oldestFirst, type Id } from '../../engine/encounter';
import type { Choice } from '../../engine/procedure';
import type { IconAction } from '../../engine/ruleset';
import { unhinderedFirst } from '../common/targets';
import { cannotAct, isDown, isOnline, isOut, type WoundTrack } from './conditions';
import { toughnessTerms } from './defenses';
import { isPersona, type Savage, type SavageContext, type SavageEncounter, type SavageIcon } from './stats';
import { effectText, soakIntent, takeDamage } from './wounds';

const MOST_TARGETS = 40;
const MOST_DAMAGE = 40;

function askDamage(ctx: SavageContext, target: SavageIcon, track: WoundTrack, by: Id | null): void {
  const toughness = ctx.figure('toughness', 'Toughness', toughnessTerms(ctx.encounter, target, track));
  const soak = soakIntent(ctx, target);
  const effectOf = (damage: number): string => effectText(ctx.encounter, target, track, damage, toughness);
  const damage = chooseNumber(ctx, 'damage', `How much damage to ${target.name}?`, 1, MOST_DAMAGE, effectOf);
  takeDamage(ctx, { target: target.id, track, by, soak }, damage, toughness);
}

function bodiesInReach(encounter: SavageEncounter, actor: SavageIcon): Choice[] {
  const bodies = oldestFirst(encounter.icons).filter(
    (icon) =>
      icon.id !== actor.id &&
      icon.stats.kind !== 'ic' &&
      !icon.dormant &&
      !isDown(encounter, icon) &&
      !isOut(encounter, icon),
  );
  const choices = bodies.map((icon) => choiceOf(icon, areFoes(actor, icon) ? null : 'On the same side'));
  return unhinderedFirst(choices).slice(0, MOST_TARGETS);
}

/** Damage that was rolled at the table still goes through Toughness, Shaken, wounds and Soak. */
export const tableDamageActions: IconAction<Savage>[] = [
  {
    name: 'Deal Damage',
    offered: (_encounter, { stats }) => stats.kind !== 'ic',
    prominent: (encounter, icon) => !isOnline(encounter, icon),
    hindrance: cannotAct,
    run(ctx, actor) {
      const choices = (): Choice[] => bodiesInReach(ctx.peek(), actor);
      const target = ctx.choose('target', { title: `${actor.name}: damage to whom?`, by: actor, choices });
      askDamage(ctx, iconOf(ctx, target), 'body', actor.id);
    },
  },
  {
    name: 'Take Damage',
    offered: (encounter, icon) => !isDown(encounter, icon),
    run(ctx, icon) {
      const ask = { label: 'To the persona', initial: false, values: () => NO_OR_YES };
      const toPersona = isPersona(icon) && isOnline(ctx.encounter, icon) && ctx.option<boolean>('persona', ask);
      askDamage(ctx, icon, toPersona || icon.stats.kind === 'ic' ? 'persona' : 'body', null);
    },
  },
];

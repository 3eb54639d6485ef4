import { damageDice } from '../../dice/damage';
import { iconOfSort, showAttacker, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import { modifierTerms, standingFigure } from '../../engine/modifiers';
import type { Choice } from '../../engine/procedure';
import { nodesOf, PRESENCE, relation } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { signed, termIfAny, type Term } from '../../engine/terms';
import { iconChoices } from '../common/targets';
import { bestOf, rerollsWanted } from './bennies';
import { has, isOnline } from './conditions';
import { parryTerms, toughnessTerms } from './defenses';
import { firewallTerms } from './firewall';
import { matrixAction, multiActionTerms } from './multi-action';
import { isMatrixIcon } from './stats';
import type { MatrixIcon, Savage, SavageEncounter, SavageNode } from './stats';
import { jokerTerms, rollTerms, traitRoll } from './trait-roll';
import { sidesOf, traitTerms } from './traits';
import { triedBy } from './tried-by';
import { effectText, soakIntent, takeDamage, woundsDue, woundsFrom } from './wounds';

const RAISE_DIE = 6;

const matrixIconOf = iconOfSort(isMatrixIcon);

/** The system whose Firewall counts: one that both are in, or else the target's, or else the attacker's. */
function arena(encounter: SavageEncounter, attacker: Id, target: Id): SavageNode | undefined {
  const theirs = nodesOf(encounter, target);
  return (
    theirs.find(({ id }) => relation(encounter, PRESENCE, attacker, id)) ?? theirs[0] ?? nodesOf(encounter, attacker)[0]
  );
}

export function attackTerms(encounter: SavageEncounter, icon: MatrixIcon, node: SavageNode | undefined): Term[] {
  return standingFigure(icon, 'attack', [
    ...firewallTerms(encounter, icon, node),
    ...multiActionTerms(encounter, icon),
    ...rollTerms(encounter, icon, 'persona', node?.id),
    ...modifierTerms(encounter, icon.id, ['attack'], node?.id),
  ]);
}

export function damageSides({ stats: { persona, hammer } }: MatrixIcon): number[] {
  return hammer.running && hammer.die > 0 ? [sidesOf(persona.strength), hammer.die] : [sidesOf(persona.strength)];
}

/** Damage is no trait roll, so wounds and multi-actions take nothing from it. */
export function damageTerms(encounter: SavageEncounter, icon: MatrixIcon): Term[] {
  const { persona, hammer } = icon.stats;
  return standingFigure(icon, 'damage', [
    ...traitTerms(persona.strength),
    ...termIfAny('Hammer', hammer.running ? hammer.bonus : 0),
    ...jokerTerms(encounter, icon.id),
    ...modifierTerms(encounter, icon.id, ['damage']),
  ]);
}

export const attack: IconAction<Savage> = matrixAction({
  name: 'Attack',
  prominent: () => true,
  run(ctx, attacker: MatrixIcon) {
    const { encounter } = ctx;
    const choices = (): Choice[] => {
      const now = ctx.peek();
      return iconChoices(now, attacker, { isOnline: (icon) => isOnline(now, icon) });
    };
    const target = matrixIconOf(
      ctx,
      ctx.choose('target', { title: `${attacker.name}: attack whom?`, by: attacker, choices }),
    );
    const parry = ctx.figure('parry', 'Parry', parryTerms(encounter, target));
    const { total, successes, critical } = traitRoll(ctx, 'attack', {
      by: attacker,
      verb: 'attack',
      trait: attacker.stats.skills.hacking,
      terms: [
        ...attackTerms(encounter, attacker, arena(encounter, attacker.id, target.id)),
        ...termIfAny('Vulnerable target', has(encounter, target.id, 'Vulnerable') ? 2 : 0),
      ],
      target: parry,
      words: ['miss', 'hit', 'raise'],
    });
    showAttacker(ctx, attacker);
    const raise = successes > 1;
    const score = secret(critical ? '' : `: ${total < 0 ? signed(total) : total} against Parry ${parry}`);
    ctx.announce`${unseen(attacker)} ${successes > 0 ? 'hits' : 'misses'} ${triedBy(attacker, target)}${raise ? ' with a raise' : ''}${score}.`;
    if (successes === 0) return;
    ctx.report('hit', target.id, attacker.id);
    if (raise) ctx.report('raise', target.id, attacker.id);
    ctx.queue(rollDamage, { attacker: attacker.id, target: target.id, raise });
  },
});

export const rollDamage: Step<Savage, { attacker: Id; target: Id; raise: boolean }> = step('damage', (ctx, args) => {
  const { encounter } = ctx;
  const [by, target] = [matrixIconOf(ctx, args.attacker), matrixIconOf(ctx, args.target)];
  if (!isOnline(encounter, target)) return;
  const toughness = ctx.figure('toughness', 'Toughness', toughnessTerms(encounter, target, 'persona'));
  const bonus = ctx.figure('bonus', 'Damage bonus', damageTerms(encounter, by));
  const rerolls = rerollsWanted(ctx, 'damage', by);
  const soak = soakIntent(ctx, target);
  const spec = args.raise ? [...damageSides(by), RAISE_DIE] : damageSides(by);
  const throwOnce = (again: number, best: number): number => {
    const hint = (shown: number): string =>
      effectText(encounter, target, 'persona', Math.max(shown, best) + bonus, toughness);
    if (again === 0) return ctx.roll('damage', { by, verb: 'roll damage', dice: damageDice, spec, hint });
    rerollsWanted(ctx, 'damage', by, again);
    return ctx.roll(`damage.${again}`, { by, verb: 'roll damage again', dice: damageDice, spec, hint });
  };
  const effectOf = (shown: number): number | null => {
    const wounds = woundsFrom(encounter, target, shown + bonus, toughness);
    return wounds && woundsDue(target, wounds, soak);
  };
  const best = bestOf(ctx, by, rerolls, 'reroll damage', throwOnce, effectOf);
  takeDamage(ctx, { target: target.id, track: 'persona', by: by.id, soak }, best + bonus, toughness);
});

import { traitDice } from '../../dice/trait';
import { asOneRoll, choiceOf, nodeOf } from '../../engine/context';
import { oldestFirst } from '../../engine/encounter';
import { secret } from '../../engine/log';
import type { Choice } from '../../engine/procedure';
import { enter, LINK, nodesOf, PRESENCE, relate, relation, targetsOf } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { unhinderedFirst } from '../common/targets';
import { helpless, isOnline } from './conditions';
import { firewallTerms, isRecognised, RECOGNISED } from './firewall';
import { matrixAction, multiActionTerms } from './multi-action';
import { isPersona } from './stats';
import type { PersonaIcon, Savage, SavageContext, SavageEncounter, SavageIcon, SavageNode } from './stats';
import { RAISE, rollTerms, TARGET_NUMBER, traitRoll } from './trait-roll';
import { DIE_OR_NONE, type Trait } from './traits';
import { triedBy } from './tried-by';

const MOST_FAR_NODES = 12;

/** The icon's own nodes, those linked to them, and some of the rest. One that stands nowhere can reach any. */
export function nodeChoices(
  encounter: SavageEncounter,
  { id }: SavageIcon,
  unfit: (node: SavageNode) => string | null,
): Choice[] {
  const own = targetsOf(encounter, PRESENCE, id);
  const reach = new Set([...own, ...own.flatMap((node) => targetsOf(encounter, LINK, node))]);
  const near = [...reach].map((node) => encounter.nodes[node] as SavageNode);
  const far = oldestFirst(encounter.nodes).filter((node) => !reach.has(node.id));
  return unhinderedFirst([
    ...near.map((node) => choiceOf(node, unfit(node))),
    ...(own.length === 0
      ? far.map((node) => choiceOf(node, unfit(node)))
      : far.slice(0, MOST_FAR_NODES).map((node) => choiceOf(node, unfit(node) ?? 'Not linked'))),
  ]);
}

function chooseSystem(
  ctx: SavageContext,
  icon: SavageIcon,
  question: string,
  unfit: (node: SavageNode) => string | null,
): SavageNode {
  const choices = (): Choice[] => nodeChoices(ctx.peek(), icon, unfit);
  return nodeOf(ctx, ctx.choose('target', { title: `${icon.name}: ${question}?`, by: icon, choices }));
}

/** A roll against a system, less its Firewall, that has to pass the target number, and any opposing die, by `margin`. */
function beats(
  ctx: SavageContext,
  by: SavageIcon,
  node: SavageNode,
  verb: string,
  trait: Trait,
  margin: number,
): boolean {
  const { encounter } = ctx;
  const { stats } = node;
  const sides = ctx.option<Trait>('opposition', {
    label: 'Opposed by',
    initial: stats.kind === 'host' && !stats.aiCrashed ? stats.opposition : 0,
    values: () => DIE_OR_NONE.map(([value, label]) => ({ value, label })),
  });
  const needed = [term('Standard', TARGET_NUMBER), ...(margin > 0 ? [term('Raise', margin)] : [])];
  const target = ctx.figure('target number', 'Target number', needed);
  const terms = [
    ...firewallTerms(encounter, by, node),
    ...multiActionTerms(encounter, by),
    ...rollTerms(encounter, by, 'persona', node.id),
  ];
  const roll = { by, verb, trait, terms, target, words: ['fail', 'pass'], opposed: sides > 0 };
  const { total, successes } = traitRoll(ctx, 'skill', roll);
  if (successes === 0) return false;
  const opposing = { by: node, verb: 'oppose', dice: traitDice, spec: { sides, wild: false } };
  // A tie goes to the system.
  const won = sides === 0 || asOneRoll(ctx, () => total - ctx.roll('opposing', opposing) >= Math.max(1, margin));
  if (won) ctx.report('success', node.id, by.id);
  return won;
}

function noAi({ stats }: SavageNode): string | null {
  if (stats.kind !== 'host' || !stats.ai) return 'No system AI';
  return stats.aiCrashed ? 'Its AI is down' : null;
}

function isStranger(encounter: SavageEncounter, icon: SavageIcon): boolean {
  return nodesOf(encounter, icon.id).some((node) => firewallTerms(encounter, icon, node).length > 0);
}

interface Ruse {
  name: string;
  skill: 'sneak' | 'trickery';
  /** Each is followed by the node's name. */
  attempt: string;
  done: string;
  needsAi?: boolean;
}

/** A way to be recognised. It also takes the decker into the system, if they were outside. */
function ruse({ name, skill, attempt, done, needsAi }: Ruse): IconAction<Savage> {
  return matrixAction({
    name,
    offered: (_encounter, icon) => isPersona(icon),
    prominent: (encounter, icon) => !needsAi && (icon.side !== 'enemy' || isStranger(encounter, icon)),
    run(ctx, icon: PersonaIcon) {
      const { encounter } = ctx;
      const node = chooseSystem(ctx, icon, `${attempt} which system`, (each) =>
        isRecognised(encounter, icon, each.id) ? 'Already recognised' : needsAi ? noAi(each) : null,
      );
      if (!beats(ctx, icon, node, `${attempt} ${node.name}`, icon.stats.skills[skill], 0))
        return ctx.announce`${icon} fails to ${attempt} ${triedBy(icon, node)}.`;
      relate(encounter, RECOGNISED, icon.id, node.id);
      if (!relation(encounter, PRESENCE, icon.id, node.id)) enter(encounter, icon.id, node.id, true);
      ctx.announce`${icon} ${done} ${node}${secret(', and is free of its Firewall')}.`;
    },
  });
}

const crashAi = matrixAction({
  name: 'Crash AI',
  offered: (_encounter, icon) => isPersona(icon),
  run(ctx, icon: PersonaIcon) {
    const node = chooseSystem(ctx, icon, 'crash the AI of which system', noAi);
    const crashed = beats(ctx, icon, node, 'crash the AI', icon.stats.skills.hacking, RAISE);
    if (crashed && node.stats.kind === 'host') {
      node.stats.aiCrashed = true;
      ctx.report('crash', node.id, icon.id);
    }
    ctx.announce`${icon} ${crashed ? 'crashes' : 'fails to crash'} the AI of ${triedBy(icon, node)}.`;
  },
});

const move: IconAction<Savage> = {
  name: 'Move',
  cost: 'Free',
  offered: isOnline,
  prominent: (_encounter, icon) => isPersona(icon),
  hindrance: helpless,
  run(ctx, icon) {
    const { encounter } = ctx;
    const node = chooseSystem(ctx, icon, 'move to which system', ({ id }) =>
      relation(encounter, PRESENCE, icon.id, id) ? 'Already there' : null,
    );
    enter(encounter, icon.id, node.id, true);
    ctx.announce`${icon} moves to ${node}.`;
  },
};

export const intrusionActions: IconAction<Savage>[] = [
  ruse({
    name: 'Spoof',
    skill: 'trickery',
    attempt: 'spoof',
    done: 'spoofs',
  }),
  ruse({
    name: 'Sneak',
    skill: 'sneak',
    attempt: 'sneak into',
    done: 'sneaks into',
  }),
  ruse({
    name: 'Fool AI',
    skill: 'trickery',
    attempt: 'fool the AI of',
    done: 'fools the AI of',
    needsAi: true,
  }),
  crashAi,
  move,
];

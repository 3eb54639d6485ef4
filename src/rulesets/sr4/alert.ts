import { choiceOf, iconOf } from '../../engine/context';
import { oldestFirst, type Id } from '../../engine/encounter';
import { insert } from '../../engine/fragment';
import { secret } from '../../engine/log';
import { clearFrom, iconsIn, PRESENCE, relate, relation, WOKEN } from '../../engine/relations';
import type { NodeAction, TableAction, Tone } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { consciousness } from '../common/body';
import { test } from '../common/sr4-test';
import { move } from './crash';
import { matrixIconOf } from './matrix-action';
import { matrixModifiers } from './pools';
import { icPresets, spiderPreset, type IconPreset } from './presets';
import { cannotAct, focusOf, isOnline, nodeFirewallTerms, programRating } from './ratings';
import { eject, isRebooting, reboot } from './reboot';
import {
  isMatrixIcon,
  RELATION,
  type Sr4,
  type Sr4Context,
  type Sr4Encounter,
  type Sr4Icon,
  type Sr4Node,
} from './stats';

export function isAlerted(encounter: Sr4Encounter, node: Id): boolean {
  return encounter.relations[RELATION.alert]?.[node] !== undefined;
}

export function alertAgainst(ctx: Sr4Context, node: Sr4Node, intruders: Sr4Icon[]): void {
  if (intruders.length === 0) return ctx.log`${node} has nobody to be on alert against.`;
  for (const { id } of intruders) {
    relate(ctx.encounter, RELATION.alert, node.id, id);
    ctx.report('alarm', id);
  }
  const against = intruders.map(({ name }) => name).join(', ');
  ctx.announce`${node} goes on alert${secret(`: Firewall +4 against ${against}. Select the node to launch IC, call a spider, cut the connection or reboot`)}.`;
}

function intrudersIn(encounter: Sr4Encounter, node: Id): Sr4Icon[] {
  return iconsIn(encounter, node).filter((icon) => icon.side !== 'enemy' && isOnline(encounter, icon));
}

/** The players' icons in the node or, with none there, all of them, online or not. */
function intrudersAt(encounter: Sr4Encounter, node: Id | null): Sr4Icon[] {
  const present = node === null ? [] : intrudersIn(encounter, node);
  return present.length > 0
    ? present
    : oldestFirst(encounter.icons).filter((icon) => icon.side !== 'enemy' && isMatrixIcon(icon));
}

/** Where the action is: the focus of the acting icon if an intruder is there, else of the first intruder. */
function hotSpot(encounter: Sr4Encounter): Sr4Node | undefined {
  const acting = focusOf(encounter, encounter.order.actor ?? '');
  if (acting && iconsIn(encounter, acting.id).some(({ side }) => side !== 'enemy')) return acting;
  const intruder = intrudersAt(encounter, null).find(({ id }) => focusOf(encounter, id));
  return intruder && focusOf(encounter, intruder.id);
}

function standDown(ctx: Sr4Context, node: Sr4Node): void {
  for (const kind of [RELATION.alert, RELATION.noticing]) clearFrom(ctx.encounter, kind, node.id);
  ctx.announce`${node} stands down.`;
}

const NO_INTRUDER = 'The players have nobody in the Matrix.';

/** Brings one that the GM has prepared, or else a fresh one of these presets, rated at the node's System. */
function summon(name: string, kind: string, presets: IconPreset[]): NodeAction<Sr4> {
  return {
    name,
    prominent: (encounter, { id }) => isAlerted(encounter, id),
    hindrance: (encounter, { id }) => (isRebooting(encounter, id) ? 'It is restarting.' : null),
    run(ctx, node) {
      const { encounter } = ctx;
      const { system } = node.stats;
      const chosen = ctx.choose('icon', {
        title: `${name}: which one?`,
        choices: () => [
          ...reserves(ctx.peek(), node.id, kind).map((each) => choiceOf(each)),
          ...presets.map((each) => ({ value: each.name, label: `New ${each.name}`, note: `Rating ${system}` })),
        ],
      });
      const fresh = presets.find((each) => each.name === chosen)?.make(system);
      const icon = iconOf(ctx, (fresh && insert(encounter, { icons: [fresh] }, ctx.peek())[0]) ?? chosen);
      if (fresh || icon.dormant) relate(encounter, WOKEN, icon.id, icon.id);
      icon.dormant = false;
      move(ctx, icon.id, node.id);
      ctx.announce`${icon} appears in ${node}.`;
    },
  };
}

function reserves(encounter: Sr4Encounter, node: Id, kind: string): Sr4Icon[] {
  const here = ({ id }: Sr4Icon): number => relation(encounter, PRESENCE, id, node);
  return oldestFirst(encounter.icons)
    .filter(
      (icon) =>
        icon.side === 'enemy' && icon.stats.kind === kind && isOnline(encounter, icon) && (icon.dormant || !here(icon)),
    )
    .filter((icon) => consciousness(encounter, icon) === 'awake')
    .sort((first, second) => here(second) - here(first));
}

export const nodeActions: NodeAction<Sr4>[] = [
  {
    name: 'Put on Alert',
    offered: (encounter, { id }) =>
      !isAlerted(encounter, id) ||
      intrudersIn(encounter, id).some((icon) => !relation(encounter, RELATION.alert, id, icon.id)),
    hindrance: (encounter, { id }) => (intrudersAt(encounter, id).length > 0 ? null : NO_INTRUDER),
    run: (ctx, node) => alertAgainst(ctx, node, intrudersAt(ctx.peek(), node.id)),
  },
  {
    name: 'Stand Down',
    offered: (encounter, { id }) => isAlerted(encounter, id),
    run: standDown,
  },
  summon('Launch IC', 'ic', icPresets),
  summon('Call a Spider', 'persona', [spiderPreset]),
  {
    name: 'Cut Connection',
    hindrance: (encounter, { id }) => (intrudersIn(encounter, id).length > 0 ? null : 'No intruder is in this node.'),
    run(ctx, node) {
      const { encounter } = ctx;
      const intruder = matrixIconOf(
        ctx,
        ctx.choose('target', {
          title: 'Cut whose connection?',
          choices: () => intrudersIn(ctx.peek(), node.id).map((icon) => choiceOf(icon)),
        }),
      );
      const cut = test(ctx, 'cut', {
        by: node,
        verb: 'cut the connection',
        terms: [...nodeFirewallTerms(encounter, node, intruder.id), term('System', node.stats.system)],
      });
      const terms = [term('Exploit', programRating(intruder, 'Exploit')), ...matrixModifiers(encounter, intruder)];
      const contested = cut.hits > 0 && !cannotAct(encounter, intruder);
      const held = contested ? test(ctx, 'hold', { by: intruder, verb: 'hold on', terms }).hits : 0;
      ctx.announce`${node} ${cut.hits > held ? 'cuts' : 'fails to cut'} ${intruder}’s connection${secret(`: ${cut.hits} against ${held}`)}.`;
      if (cut.hits <= held) return;
      ctx.report('success', intruder.id, node.id);
      eject(ctx, intruder, node.id);
    },
  },
  reboot,
];

export const alertActions: TableAction<Sr4>[] = [
  {
    name: 'Raise Alert',
    offered: (encounter) => !isAlerted(encounter, hotSpot(encounter)?.id ?? ''),
    prominent: () => true,
    hindrance: (encounter) => (hotSpot(encounter) ? null : 'No intruder is in a node.'),
    run(ctx) {
      const now = ctx.peek();
      const node = hotSpot(now);
      if (node) alertAgainst(ctx, node, intrudersAt(now, node.id));
    },
  },
  {
    name: 'Lift Alert',
    offered: (encounter) => alertedNodes(encounter).length > 0,
    prominent: (encounter) => isAlerted(encounter, hotSpot(encounter)?.id ?? '') || !hotSpot(encounter),
    run: (ctx) => alertedNodes(ctx.peek()).forEach((node) => standDown(ctx, node)),
  },
];

function alertedNodes(encounter: Sr4Encounter): Sr4Node[] {
  return Object.keys(encounter.relations[RELATION.alert] ?? {}).flatMap((id) => encounter.nodes[id] ?? []);
}

export function alertLevel(encounter: Sr4Encounter, forPlayers: boolean): { label: string; tone: Tone } {
  const alerted = alertedNodes(encounter).some(({ visibility }) => !forPlayers || visibility !== 'hidden');
  return alerted ? { label: 'Alert', tone: 'danger' } : { label: 'No alert', tone: 'calm' };
}

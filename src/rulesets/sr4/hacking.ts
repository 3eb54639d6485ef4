import { choiceOf, nodeOf } from '../../engine/context';
import { secret, unseen } from '../../engine/log';
import { clearFrom, nodesOf, PRESENCE, relate, relation, targetsOf } from '../../engine/relations';
import { term, termIfAny } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { alertAgainst } from './alert';
import { arrive, otherNodes } from './connection';
import { matrixAction } from './matrix-action';
import { matrixModifiers } from './pools';
import { nodeFirewallTerms, programRating, programTerms, skillTerm } from './ratings';
import { isRebooting } from './reboot';
import { RELATION, type MatrixIcon, type Sr4Context, type Sr4Encounter, type Sr4Node } from './stats';

const ACCOUNTS = [
  { value: 1, label: 'User' },
  { value: 2, label: 'Security' },
  { value: 3, label: 'Admin' },
];

/** The account that an unfinished hack is for, or else a user's. */
function accountSought(encounter: Sr4Encounter, { id }: MatrixIcon): number {
  return relation(encounter, RELATION.seeking, id, targetsOf(encounter, RELATION.seeking, id)[0] ?? '') || 1;
}

/** After each attempt the node gathers hits toward the hacker's Stealth. */
function detect(ctx: Sr4Context, node: Sr4Node, hacker: MatrixIcon): void {
  const { encounter } = ctx;
  if (relation(encounter, RELATION.alert, node.id, hacker.id)) return;
  const stealth = programRating(hacker, 'Stealth');
  const needed = [term('Stealth', stealth), ...termIfAny('Never below 1', Number(stealth === 0))];
  const threshold = Math.max(1, ctx.figure('stealth', 'Threshold', needed));
  const terms = [term('Analyze', node.stats.analyze), term('Firewall', node.stats.firewall)];
  const gathered =
    relation(encounter, RELATION.noticing, node.id, hacker.id) +
    test(ctx, 'detection', { by: node, verb: 'look for the hacker', terms }).hits;
  relate(encounter, RELATION.noticing, node.id, hacker.id, gathered);
  ctx.log`${node} has ${gathered} of ${threshold} hits toward noticing ${hacker}.`;
  if (gathered >= threshold) alertAgainst(ctx, node, [hacker]);
}

export const hackOnTheFly = matrixAction({
  name: 'Hack on the Fly',
  cost: 'Complex',
  needs: 'Exploit',
  prominent: (_encounter, { side }) => side !== 'enemy',
  run(ctx, hacker) {
    const { encounter } = ctx;
    const initial = accountSought(encounter, hacker);
    const level = ctx.option('account', { label: 'Account', by: hacker, initial, values: () => ACCOUNTS });
    const choices = (): ReturnType<typeof choiceOf>[] => {
      const now = ctx.peek();
      return [...otherNodes(now, hacker.id), ...nodesOf(now, hacker.id)].map((node) => {
        const gathered = relation(now, RELATION.hacking, hacker.id, node.id);
        // To be in a node at all is to have a user's rights there.
        const held = Math.max(...[RELATION.account, PRESENCE].map((kind) => relation(now, kind, hacker.id, node.id)));
        const has = held >= level ? 'Has that account' : null;
        return choiceOf(
          node,
          isRebooting(now, node.id) ? 'Restarting' : has,
          gathered ? `${gathered} so far` : undefined,
        );
      });
    };
    const node = nodeOf(ctx, ctx.choose('target', { title: `${hacker.name}: hack which node?`, by: hacker, choices }));
    const account = ACCOUNTS[level - 1]?.label ?? '';
    const threshold = ctx.figure('threshold', 'Threshold', [
      ...nodeFirewallTerms(encounter, node, hacker.id),
      ...termIfAny(account, (level - 1) * 3),
    ]);
    const terms = [
      skillTerm(hacker, 'Hacking'),
      ...programTerms(hacker, 'Exploit'),
      ...matrixModifiers(encounter, hacker),
    ];
    const gathered =
      relation(encounter, RELATION.hacking, hacker.id, node.id) +
      test(ctx, 'hack', { by: hacker, verb: 'hack', terms }).hits;
    const isIn = gathered >= threshold;
    relate(encounter, RELATION.hacking, hacker.id, node.id, isIn ? 0 : gathered);
    clearFrom(encounter, RELATION.seeking, hacker.id);
    relate(encounter, RELATION.seeking, hacker.id, node.id, isIn ? 0 : level);
    if (isIn) {
      relate(
        encounter,
        RELATION.account,
        hacker.id,
        node.id,
        Math.max(level, relation(encounter, RELATION.account, hacker.id, node.id)),
      );
      arrive(ctx, hacker, node.id);
      ctx.report('success', node.id, hacker.id);
    }
    const target = hacker.side === 'enemy' ? node : unseen(node);
    ctx.announce`${hacker} ${isIn ? 'breaks into' : 'works at'} ${target}${isIn ? ` with ${account.toLowerCase()} rights` : ''}${secret(` (${gathered} of ${threshold} hits)`)}.`;
    detect(ctx, node, hacker);
  },
});

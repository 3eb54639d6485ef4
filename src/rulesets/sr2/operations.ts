import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { setClock } from '../../engine/clocks';
import { choiceOf, nodeOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import type { Choice } from '../../engine/procedure';
import { lookUp, relation } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { beginShutdown, isShuttingDown, raiseAlert, standDown } from './alert';
import { nodeOfIcon } from './condition';
import { told } from './damage';
import { ask, countTry, deckerAction, deckerOf, outOfRange, retryTerms } from './matrix-action';
import { moveTo } from './movement';
import { has } from './programs';
import { filesIn, nuyen } from './sensors';
import { foesHere, guardsHere, meetGuards, tries } from './stance';
import {
  isIc,
  RELATION,
  type DeckerIcon,
  type IcIcon,
  type NodeKind,
  type Sr2,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Node,
} from './stats';
import { passes, securityCode, systemRating, test } from './success-test';
import { loadOf } from './system-load';
import { ALERT, alertIn, systemOf } from './systems';
import { storedMp } from './utilities';

const OPERATIONS = {
  cpu: ['Cancel Alert', 'Change Node', 'Display Map', 'Shutdown'],
  spu: [],
  datastore: ['Transfer', 'Read', 'Edit', 'Erase'],
  port: ['Display Message', 'Lockout'],
  slave: ['Control', 'Sensor Readout'],
  san: ['Lockout'],
  junction: [],
} as const satisfies Record<NodeKind, readonly string[]>;
type Operation = (typeof OPERATIONS)[NodeKind][number];

/** In a datastore, or in a deck's storage. */
type StoredFile = DeckerIcon['stats']['downloads'][number] & { erased?: boolean };

/** Unless the node has had a file of the name that it guards, Scramble guards them all: a renamed file is not left bare. */
export function guardedBy({ stats }: IcIcon, node: Sr2Node): StoredFile[] {
  if (node.stats.kind !== 'datastore' || !has(stats, 'Scramble')) return [];
  const named = node.stats.files.some(({ name }) => name === stats.guards);
  return filesIn(node).filter(({ name }) => !named || name === stats.guards);
}

/** The Scramble that still keeps this file from the decker. */
export function scramblersOf(encounter: Sr2Encounter, decker: DeckerIcon, node: Sr2Node, file: StoredFile): IcIcon[] {
  return foesHere(encounter, decker)
    .filter(isIc)
    .filter((ic) => guardedBy(ic, node).includes(file) && !relation(encounter, RELATION.unscrambled, ic.id, decker.id));
}

export function hasCopy({ stats }: DeckerIcon, file: StoredFile): boolean {
  return stats.downloads.some(({ name, size }) => name === file.name && size === file.size);
}

export function hasRoomFor({ stats }: DeckerIcon, file: StoredFile): boolean {
  return storedMp(stats) + file.size <= stats.deck.storage;
}

function cannotTouch(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  node: Sr2Node,
  file: StoredFile,
  operation: Operation,
): string | null {
  if (scramblersOf(encounter, decker, node, file).length > 0) return 'Scrambled';
  if (operation !== 'Transfer') return null;
  if (`transfer:${decker.id}` in encounter.clocks) return 'Another transfer is running';
  if (decker.stats.downloads.includes(file)) return null;
  if (hasCopy(decker, file)) return 'In storage already';
  return hasRoomFor(decker, file) ? null : 'No room in storage';
}

/** By name, since a place in the list would pass to another file if the GM erased one before the roll. */
export function pickOf(file: StoredFile, files: StoredFile[]): string {
  return `${file.name}:${files.filter(({ name }) => name === file.name).indexOf(file)}`;
}

function chooseFile(ctx: Sr2Context, decker: DeckerIcon, node: Sr2Node, operation: Operation): StoredFile {
  const here = filesIn(node);
  const carried =
    operation === 'Transfer'
      ? decker.stats.downloads.filter(({ name }) => !here.some((file) => file.name === name))
      : [];
  const files = [...here, ...carried];
  const picks = files.map((file) => pickOf(file, files));
  const pick = ask(ctx, decker, 'file', `${operation.toLowerCase()} which file?`, () =>
    files.map((file, index) => ({
      value: picks[index] as string,
      label: file.name,
      note: `${index < here.length ? '' : 'Upload, '}${file.size} Mp`,
      hindrance: cannotTouch(ctx.encounter, decker, node, file, operation),
    })),
  );
  return files[picks.indexOf(pick)] as StoredFile;
}

export interface Transfer {
  decker: Id;
  node: Id;
  name: string;
  upload?: boolean;
  /** Where the file stood in its list, and the `sizesOf` that list. */
  place?: number;
  sizes?: string;
}

function sourceOf(decker: DeckerIcon, { stats }: Sr2Node, upload?: boolean): StoredFile[] {
  return upload ? decker.stats.downloads : 'files' in stats ? stats.files : [];
}

/** Files have no ids, and a name may be changed or shared. While the sizes stand as they did, so does each file. */
function sizesOf(files: StoredFile[]): string {
  return `${files.map(({ size }) => size)},`;
}

export const finishTransfer: Step<Sr2, Transfer> = step('finish-transfer', (ctx, args) => {
  const decker = deckerOf(ctx, args.decker);
  const node = nodeOf(ctx, args.node);
  const files = sourceOf(decker, node, args.upload);
  const file =
    args.sizes && sizesOf(files).startsWith(args.sizes)
      ? files[args.place ?? 0]
      : files.find(({ name, erased }) => name === args.name && !erased);
  if (!file || file.erased) return ctx.announce`${decker}’s transfer fails: the file is gone.`;
  const copy = { name: file.name, size: file.size, value: file.value };
  if (!args.upload) decker.stats.downloads.push(copy);
  else if (node.stats.kind === 'datastore') node.stats.files.push({ ...copy, erased: false });
  ctx.announce`${decker} finishes the transfer${told(decker, ` of ${file.name}`)}${secret(file.value > 0 ? `, worth ${nuyen(file.value)}` : '')}.`;
});

function carryOut(
  ctx: Sr2Context,
  decker: DeckerIcon,
  node: Sr2Node,
  operation: Operation,
  file: StoredFile | undefined,
): void {
  const { encounter } = ctx;
  const system = (): Sr2Node[] => lookUp(encounter.nodes, systemOf(encounter, node.id).nodes);
  if (operation === 'Cancel Alert') ctx.queue(standDown, { node: node.id });
  if (operation === 'Shutdown') beginShutdown(ctx, node.id);
  if (operation === 'Display Map' && decker.side !== 'enemy') for (const each of system()) each.visibility = 'known';
  if (operation === 'Lockout' && 'lockedOut' in node.stats) node.stats.lockedOut = true;
  if (operation === 'Erase' && file) file.erased = true;
  if (operation === 'Change Node') {
    const choices = (): Choice[] => system().flatMap((each) => (each.id === node.id ? [] : [choiceOf(each)]));
    decker.stats.range = 'Observation';
    moveTo(ctx, decker, nodeOf(ctx, ask(ctx, decker, 'node', 'go to which node?', choices)));
  }
  if (operation === 'Transfer' && file) {
    const turns = Math.max(1, Math.ceil(file.size / decker.stats.deck.io));
    const setting = { label: 'Transfer', turns, about: [decker.id, node.id], open: decker.side !== 'enemy' };
    const upload = decker.stats.downloads.includes(file);
    const files = sourceOf(decker, node, upload);
    setClock(encounter, `transfer:${decker.id}`, setting, finishTransfer, {
      decker: decker.id,
      node: node.id,
      name: file.name,
      upload,
      place: files.indexOf(file),
      sizes: sizesOf(files),
    });
    ctx.announce`${decker} must stay in contact for ${count(turns, 'turn')} to finish it.`;
  }
}

function operationsAt(encounter: Sr2Encounter, decker: DeckerIcon): readonly Operation[] {
  return OPERATIONS[nodeOfIcon(encounter, decker.id)?.stats.kind ?? 'junction'];
}

export const systemOperation: IconAction<Sr2> = deckerAction({
  name: 'Execute System Operation',
  cost: 'Simple',
  prominent: (encounter, decker) =>
    decker.side !== 'enemy' &&
    decker.stats.range === 'Contact' &&
    operationsAt(encounter, decker).length > 0 &&
    nodeOfIcon(encounter, decker.id)?.stats.kind !== 'san',
  hindrance(encounter, decker) {
    if (operationsAt(encounter, decker).length === 0) return 'This kind of node has no operations.';
    if (loadOf(encounter, nodeOfIcon(encounter, decker.id) as Sr2Node).band === 'Slowdown')
      return 'The node is in Slowdown.';
    return (
      outOfRange(decker, 'Contact') ?? (guardsHere(encounter, decker, 'Barrier').length > 0 ? 'IC bars the way.' : null)
    );
  },
  run(ctx, decker, node) {
    const { encounter } = ctx;
    const why = (operation: Operation): string | null =>
      operation === 'Cancel Alert' && alertIn(encounter, node.id) !== ALERT.passive
        ? 'Only a passive alert'
        : operation === 'Shutdown' && isShuttingDown(encounter, node.id)
          ? 'Running already'
          : null;
    const operation = ctx.choose('operation', {
      title: `${decker.name}: which operation?`,
      by: decker,
      choices: () => operationsAt(encounter, decker).map((value) => ({ value, label: value, hindrance: why(value) })),
    });
    const file = node.stats.kind === 'datastore' ? chooseFile(ctx, decker, node, operation) : undefined;
    const attempt = relation(encounter, tries(operation), decker.id, node.id) + 1;
    const target = [...systemRating(node), ...retryTerms(encounter, operation, decker.id, node.id)];
    const code = securityCode(ctx, node);
    const successes = test(ctx, 'operation', {
      by: decker,
      verb: operation,
      dice: [term('Computer', decker.stats.attributes.computer)],
      target,
      pool: true,
    });
    const passed = passes(encounter, successes - code);
    const score = secret(`: ${count(successes, 'success', 'successes')} against a Security Code of ${code}`);
    countTry(encounter, operation, decker.id, node.id, passed);
    ctx.announce`${decker}: ${operation}${told(decker, file ? ` ${file.name}` : '')} ${passed ? 'succeeds' : 'fails'} in ${node}${score}.`;
    meetGuards(ctx, decker);
    if (
      attempt > 1 &&
      ctx.roll('notice', { by: node, verb: `notice, on ${attempt} or less,`, dice: sumDice, spec: { dice: 1 } }) <=
        attempt
    ) {
      raiseAlert(ctx, node.id, false, decker.id);
      // The alert that this attempt has set off is active, and past cancelling.
      if (operation === 'Cancel Alert') return;
    }
    if (!passed) return;
    ctx.report('success', node.id, decker.id);
    carryOut(ctx, decker, node, operation, file);
  },
});

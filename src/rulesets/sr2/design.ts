import { count } from '../../dice/dice';
import type { Edit } from '../../engine/commands';
import { byAge, type Id } from '../../engine/encounter';
import { make } from '../../engine/fields';
import { iconsIn, lookUp, neighbours } from '../../engine/relations';

import {
  DUTIES,
  dutyOf,
  icBudget,
  icOfSystem,
  icPoints,
  isCounted,
  legalUnder,
  mayLink,
  nodeLimit,
  runsOutside,
  SPLIT,
  trimToBudget,
} from './limits';
import type { Duty } from './limits';
import { plainLooks } from './node-looks';
import { classOf, isMobile } from './programs';
import { HIGHEST_RATING, isIc, nodeStats, type IcIcon, type Sr2Encounter, type Sr2Node } from './stats';
import { codeValue, inOneSystem, securityRank, securityRating, systemsOf, type Security, type System } from './systems';

/** All that the checks read. */
export type Design = Pick<Sr2Encounter, 'nodes' | 'icons' | 'relations'>;

export interface Fault {
  rule: 'cpu' | 'rating' | 'blue-ic' | 'nodes' | 'budget' | 'split' | 'screen' | 'link';
  node: Id;
  text: string;
  /** It goes against the usual practice, and breaks no limit. */
  advice?: boolean;
  fix: { label: string; edits: Edit[] };
}

export interface Review {
  system: System;
  cpu: Sr2Node | undefined;
  counted: number;
  points: number;
  byDuty: Record<Duty, number>;
  faults: Fault[];
}

/** A share this far from the usual one is worth a word, in a system with enough IC to share out. */
const SPLIT_SLACK = 0.15;
const FEWEST_TO_SPLIT = 6;

function set(id: Id, path: string[], value: unknown): Edit {
  return { type: 'set', id, path, value, label: 'Fix' };
}

function rerate({ id }: Sr2Node, { code, rating }: Security): Fault['fix'] {
  return {
    label: `Make it ${securityRating({ code, rating })}`,
    edits: [set(id, ['stats', 'code'], code), set(id, ['stats', 'rating'], rating)],
  };
}

export function dutyEdits(id: Id, duty: Duty): Edit[] {
  return [
    set(id, ['dormant'], duty !== 'Active'),
    set(id, ['stats', 'response'], duty === 'Response'),
    set(id, ['stats', 'woken'], false),
  ];
}

function ratingFaults(node: Sr2Node, cpu: Sr2Node): Fault[] {
  const [own, top] = [node.stats, cpu.stats];
  const legal = legalUnder(top, own);
  if (legal.code === own.code && legal.rating === own.rating) return [];
  const above = own.rating > top.rating || codeValue(own) > codeValue(top);
  const why = above ? 'above' : own.rating < legal.rating ? 'less than half of' : 'and no Blue node may be under';
  return [
    {
      rule: 'rating',
      node: node.id,
      text: `${node.name} is ${securityRating(own)}, ${why} the CPU’s ${securityRating(top)}.`,
      fix: rerate(node, legal),
    },
  ];
}

function blueFaults(design: Design, node: Sr2Node, cpu: Sr2Node | undefined): Fault[] {
  const ics = node.stats.code === 'Blue' ? iconsIn(design as Sr2Encounter, node.id).filter(isIc) : [];
  if (ics.length === 0) return [];
  const fix: Fault['fix'] =
    cpu?.stats.code === 'Blue' && cpu !== node
      ? { label: 'Delete its IC', edits: [{ type: 'remove', ids: ics.map(({ id }) => id) }] }
      : rerate(node, { ...node.stats, code: 'Green' });
  return [{ rule: 'blue-ic', node: node.id, text: `${node.name} is Blue, and cannot hold IC.`, fix }];
}

function screen(first: Sr2Node, second: Sr2Node, cpu: Sr2Node | undefined): Fault['fix'] {
  const { code, rating } = cpu ? legalUnder(cpu.stats, first.stats) : first.stats;
  // Off to one side, since there is seldom room for a card between two neighbours.
  const [across, down] = Math.abs(first.x - second.x) > Math.abs(first.y - second.y) ? [0, -190] : [250, 0];
  const spu = {
    id: 'new',
    name: 'Screen',
    looks: plainLooks('spu'),
    x: Math.round((first.x + second.x) / 2) + across,
    y: Math.round((first.y + second.y) / 2) + down,
    stats: make(nodeStats.spu, { code, rating }),
  };
  const links: [Id, Id][] = [
    [first.id, 'new'],
    ['new', second.id],
  ];
  return {
    label: 'Put an SPU between',
    edits: [unlink(first, second), { type: 'insert', fragment: { nodes: [spu], links } }],
  };
}

function unlink(first: Sr2Node, second: Sr2Node): Edit {
  return { type: 'link', from: first.id, to: second.id, linked: false };
}

function linkFaults(design: Design, node: Sr2Node, cpu: Sr2Node | undefined): Fault[] {
  return neighbours(design as Sr2Encounter, node.id).flatMap((other): Fault[] => {
    const [first, second] = [node.stats.kind, other.stats.kind];
    const fault = (rule: Fault['rule'], text: string, fix: Fault['fix'] = screen(node, other, cpu)): Fault[] => [
      { rule, node: node.id, text, advice: rule === 'screen', fix },
    ];
    if (first === 'cpu' && second === 'san')
      return fault('screen', `${node.name} is next to ${other.name}: a CPU is usually screened from a SAN by SPUs.`);
    if (byAge(node.id, other.id) > 0 || mayLink(first, second)) return [];
    const pair = `${node.name} (${nodeStats[first].label}) cannot link to ${other.name} (${nodeStats[second].label})`;
    if (!runsOutside(node.stats, other.stats)) return fault('link', `${pair}.`);
    return inOneSystem(design, node.id, other.id)
      ? fault('link', `${pair} of the same system.`, { label: 'Unlink them', edits: [unlink(node, other)] })
      : [];
  });
}

function cpuFaults(nodes: Sr2Node[], cpu: Sr2Node | undefined): Fault[] {
  if (cpu) {
    return nodes.flatMap(({ id, name, stats: { kind, code, rating } }): Fault[] =>
      kind === 'cpu' && id !== cpu.id
        ? [
            {
              rule: 'cpu',
              node: id,
              text: `${name} is a second CPU: join two systems by their SANs.`,
              fix: { label: 'Make it an SPU', edits: [set(id, ['stats'], make(nodeStats.spu, { code, rating }))] },
            },
          ]
        : [],
    );
  }
  const hub = nodes.findLast(({ stats }) => isCounted(stats.kind)) ?? nodes.at(-1);
  const [top] = nodes.toSorted((first, second) => securityRank(second.stats) - securityRank(first.stats));
  if (!hub || !top) return [];
  const stats = make(nodeStats.cpu, {
    code: top.stats.code,
    rating: Math.max(...nodes.map((node) => node.stats.rating)),
  });
  const added = {
    id: 'new',
    name: 'CPU',
    looks: plainLooks('cpu'),
    x: Math.max(...nodes.map(({ x }) => x)) + 270,
    y: hub.y,
    stats,
  };
  return [
    {
      rule: 'cpu',
      node: hub.id,
      text: `${hub.name} is under no CPU.`,
      fix: { label: 'Add a CPU', edits: [{ type: 'insert', fragment: { nodes: [added], links: [['new', hub.id]] } }] },
    },
  ];
}

function raiseCpu(cpu: Sr2Node, rating: number): Fault['fix'] {
  const security = { code: cpu.stats.code, rating: Math.min(HIGHEST_RATING, rating) };
  return { ...rerate(cpu, security), label: `Raise the CPU to ${securityRating(security)}` };
}

function budgetFix(cpu: Sr2Node, ics: IcIcon[]): Fault['fix'] {
  const trimmed = ics.map(({ stats }) => stats.programs.map((program) => ({ ...program })));
  trimToBudget(trimmed.flat(), icBudget(cpu.stats));
  const least = icPoints(trimmed.flat());
  if (least > icBudget(cpu.stats)) return raiseCpu(cpu, Math.ceil(Math.sqrt(least / codeValue(cpu.stats))));
  const edits = ics.flatMap(({ id, stats }, place) =>
    icPoints(trimmed[place] ?? []) < icPoints(stats.programs) ? [set(id, ['stats', 'programs'], trimmed[place])] : [],
  );
  return { label: 'Lower the highest ratings', edits };
}

/** White IC is the first to stay active, and mobile IC the first to respond. */
function shareOut(ics: IcIcon[], points: number): Map<IcIcon, Duty> {
  const duties = new Map<IcIcon, Duty>();
  const fill = (duty: Duty, suits: (ic: IcIcon) => boolean): void => {
    const rank = (ic: IcIcon): number => 2 * Number(suits(ic)) + Number(dutyOf(ic) === duty);
    let left = SPLIT[duty] * points;
    for (const ic of ics.toSorted((first, second) => rank(second) - rank(first))) {
      const own = icPoints(ic.stats.programs);
      if (duties.has(ic) || own > 2 * left) continue;
      duties.set(ic, duty);
      left -= own;
    }
  };
  fill('Active', ({ stats }) => classOf(stats) === 'White');
  fill('Response', ({ stats }) => isMobile(stats));
  return new Map(ics.map((ic) => [ic, duties.get(ic) ?? 'Dormant']));
}

function splitFaults({ system, points, byDuty }: Review, all: IcIcon[]): Fault[] {
  const ics = all.filter(({ stats }) => icPoints(stats.programs) > 0);
  if (
    ics.length < FEWEST_TO_SPLIT ||
    DUTIES.every((duty) => Math.abs(byDuty[duty] / points - SPLIT[duty]) <= SPLIT_SLACK)
  )
    return [];
  const edits = [...shareOut(ics, points)].flatMap(([ic, duty]) => (duty === dutyOf(ic) ? [] : dutyEdits(ic.id, duty)));
  const shares = DUTIES.map((duty) => `${Math.round((100 * byDuty[duty]) / points)}% ${duty.toLowerCase()}`).join(', ');
  return edits.length === 0
    ? []
    : [
        {
          rule: 'split',
          node: system.head,
          advice: true,
          text: `The IC is ${shares}. The usual split is 25, 50 and 25.`,
          fix: { label: 'Share it out', edits },
        },
      ];
}

function reviewOf(design: Design, system: System): Review {
  const nodes = lookUp(design.nodes, system.nodes);
  const cpu = nodes.find(({ stats }) => stats.kind === 'cpu');
  const ics = icOfSystem(design, system);
  const byDuty = { Active: 0, Dormant: 0, Response: 0 };
  for (const ic of ics) byDuty[dutyOf(ic)] += icPoints(ic.stats.programs);
  const points = byDuty.Active + byDuty.Dormant + byDuty.Response;
  const counted = nodes.filter(({ stats }) => isCounted(stats.kind)).length;

  const faults = cpuFaults(nodes, cpu);
  const review = { system, cpu, counted, points, byDuty, faults };
  if (cpu && counted > nodeLimit(cpu.stats)) {
    const text = `${cpu.name} has ${counted} SPUs and junctions, and can run ${nodeLimit(cpu.stats)}.`;
    faults.push({ rule: 'nodes', node: cpu.id, text, fix: raiseCpu(cpu, Math.ceil(counted / 5)) });
  }
  // Under a Blue CPU, each node with IC already has a fault of its own.
  if (cpu && cpu.stats.code !== 'Blue' && points > icBudget(cpu.stats)) {
    const text = `${cpu.name} has ${count(points, 'point')} of IC, and can support ${icBudget(cpu.stats)}.`;
    faults.push({ rule: 'budget', node: cpu.id, text, fix: budgetFix(cpu, ics) });
  }
  for (const node of nodes)
    faults.push(
      ...(cpu ? ratingFaults(node, cpu) : []),
      ...blueFaults(design, node, cpu),
      ...linkFaults(design, node, cpu),
    );
  faults.push(...splitFaults(review, ics));
  return review;
}

/** Every system's limits, and where it breaks them. */
export function reviewAll(design: Design): Review[] {
  return systemsOf(design).map((system) => reviewOf(design, system));
}

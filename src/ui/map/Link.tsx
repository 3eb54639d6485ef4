import { BaseEdge, useInternalNode, type EdgeProps, type Node } from '@xyflow/react';
import { createContext, use, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Id } from '../../engine/encounter';
import { cardOf } from './flow-nodes';
import { bowsAmong, linkPath } from './link-path';

type BowOf = (from: Id, to: Id) => number;

const Bows = createContext<BowOf>(() => 0);

function bowsIn(flow: Node[]): BowOf {
  const cards = new Map(flow.map((node) => [node.id, cardOf(node)]));
  const bowOf = bowsAmong(cards.values());
  return (from, to) => {
    const [start, end] = [cards.get(from), cards.get(to)];
    return start && end ? bowOf(start, end) : 0;
  };
}

/** The links inside go round these cards. They keep their bows while a card is being dragged. */
export function AmongCards({ flow, children }: { flow: Node[]; children: ReactNode }): ReactElement {
  const [atRest, setAtRest] = useState(flow);
  if (flow !== atRest && !flow.some(({ dragging }) => dragging)) setAtRest(flow);
  return <Bows value={useMemo(() => bowsIn(atRest), [atRest])}>{children}</Bows>;
}

export function Link({ source, target }: EdgeProps): ReactElement | null {
  const [from, to] = [useInternalNode(source), useInternalNode(target)];
  const bowOf = use(Bows);
  const bow = useMemo(() => bowOf(source, target), [bowOf, source, target]);
  return from && to ? <BaseEdge path={linkPath(cardOf(from), cardOf(to), bow)} interactionWidth={0} /> : null;
}

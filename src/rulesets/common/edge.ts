import { boxes, setBoxes, type Encounter, type Icon, type Thing } from '../../engine/encounter';
import type { Monitor } from '../../engine/ruleset';

/** Stats that have Edge keep it at `attributes.edge`. */
export function edgeOf({ stats }: Thing<unknown>): number {
  return (stats as { attributes?: { edge?: number } }).attributes?.edge ?? 0;
}

export function edgeLeft(encounter: Encounter, thing: Thing<unknown>): number {
  return edgeOf(thing) - boxes(encounter, thing.id, 'edge');
}

export function spendEdge(encounter: Encounter, thing: Thing<unknown>): void {
  setBoxes(encounter, thing.id, 'edge', Math.min(edgeOf(thing), boxes(encounter, thing.id, 'edge') + 1));
}

export function edgeMonitors(encounter: Encounter, icon: Icon): Monitor[] {
  const capacity = edgeOf(icon);
  if (capacity === 0) return [];
  return [
    {
      track: 'edge',
      label: 'Edge',
      capacity,
      filled: boxes(encounter, icon.id, 'edge'),
      style: 'points',
      tone: 'accent',
      lasting: true,
    },
  ];
}

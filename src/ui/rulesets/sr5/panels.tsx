import { later } from '../../kit/later';
import type { Panels } from '../panels';
import { BoardPlan } from './BoardPlan';

// Apart from the board's panel, so that the board's window loads neither the rules nor the store.
const FloorPlan = later(() => import('./FloorPlan'), 'FloorPlan');
const Sightings = later(() => import('./Sightings'), 'Sightings');

export const panels: Panels = {
  stages: [{ name: 'Floor plan', first: true, Panel: FloorPlan }],
  IconPanel: Sightings,
  NodePanel: Sightings,
  BoardPanel: BoardPlan,
  SheetPanel: later(() => import('./PrintedPlans'), 'PrintedPlans'),
};

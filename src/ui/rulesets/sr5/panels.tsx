import { later } from '../../kit/later';
import type { Panels } from '../panels';
import { BoardPlan } from './BoardPlan';

// These load on use: the board's window imports this file too, and shows only `BoardPlan`.
const FloorPlan = later(() => import('./FloorPlan'), 'FloorPlan');
const Sightings = later(() => import('./Sightings'), 'Sightings');

export const panels: Panels = {
  stages: [{ name: 'Floor plan', first: true, Panel: FloorPlan }],
  IconPanel: Sightings,
  NodePanel: Sightings,
  BoardPanel: BoardPlan,
  SheetPanel: later(() => import('./PrintedPlans'), 'PrintedPlans'),
};

import { later } from '../../kit/later';
import type { Panels } from '../panels';

export const panels: Panels = {
  stages: [{ name: 'Design', Panel: later(() => import('./DesignStage'), 'DesignStage') }],
  MapTools: later(() => import('./MapTools'), 'MapTools'),
  IconPanel: later(() => import('./IconPanel'), 'IconPanel'),
  NodePanel: later(() => import('./NodePanel'), 'NodePanel'),
};

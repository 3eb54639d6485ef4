import { later } from '../../kit/later';
import type { Panels } from '../panels';
import { openGenerator } from './GenerateButton';

export const panels: Panels = {
  stages: [{ name: 'Design', Panel: later(() => import('./DesignStage'), 'DesignStage') }],
  menu: [['Generate a system', openGenerator]],
  MapTools: later(() => import('./MapTools'), 'MapTools'),
  IconPanel: later(() => import('./IconPanel'), 'IconPanel'),
  NodePanel: later(() => import('./NodePanel'), 'NodePanel'),
};

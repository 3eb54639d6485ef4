import { later } from '../../kit/later';
import type { Panels } from '../panels';

export const panels: Panels = {
  stages: [{ name: 'Catalogue', Panel: later(() => import('./Catalogue'), 'Catalogue') }],
  IconPanel: later(() => import('./Holster'), 'Holster'),
  NodePanel: later(() => import('./GlitchChart'), 'GlitchChart'),
};

import type { Panels } from '../panels';
import { Conditions } from './Conditions';
import { DealerBar } from './DealerBar';

export const panels: Panels = { MapTools: DealerBar, IconSwitches: Conditions };

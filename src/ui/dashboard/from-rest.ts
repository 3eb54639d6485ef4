import { painted } from '../../store/after-paint';
import { partsOf } from '../kit/later';

type Rest = typeof import('./rest');

export const loadRest = (): Promise<Rest> => painted().then(() => import('./rest'));

/** A part of the dashboard that shows once the order and the actions have been painted. */
export const fromRest: <Name extends keyof Rest>(name: Name) => Rest[Name] = partsOf(loadRest);

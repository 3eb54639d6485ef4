import type { Handbook } from '../engine/handbook';
import type { Tactics } from '../engine/tactics';
import { load } from './catalogue';

const handbooks = import.meta.glob<Handbook>('./*/handbook.ts', { import: 'handbook' });
const tactics = import.meta.glob<Tactics>('./*/tactics.ts', { import: 'tactics' });

export const loadHandbook = (id: string): Promise<Handbook> => load(handbooks, `./${id}/handbook.ts`);
export const loadTactics = (id: string): Promise<Tactics> => load(tactics, `./${id}/tactics.ts`);

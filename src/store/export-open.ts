import { exportEncounter, wholeLog } from './open';
import { currentSession } from './session';

export async function exportOpenEncounter(): Promise<void> {
  const session = currentSession();
  exportEncounter({ encounter: session.history.present.encounter, log: await wholeLog(session) });
}

import { Fragment, useEffect, useState, type ReactElement } from 'react';
import { database } from '../saves/database';
import { giveUpSaving, startAutosave, useSaving } from '../store/autosave';
import { causeOf } from '../store/notices';
import { openStored } from '../store/open';
import { rescue } from '../store/rescue';
import { useSession } from '../store/session';
import { claimWriterLock, useWriterLock } from '../store/writer-lock';
import { Dashboard } from './dashboard/Dashboard';
import { Unsaved } from './dashboard/SaveFault';
import { closeAllDialogs } from './kit/dialogs';
import { later, partsOf } from './kit/later';
import { startGmServices } from './services';

const Home = later(() => import('./home/Home'), 'Home');
const unopened = partsOf(() => import('./home/Unopened'));
const [CannotOpen, OpenElsewhere] = [unopened('CannotOpen'), unopened('OpenElsewhere')];

let started = false;

/** What only the GM's tab does. A board or a remote must not take the writer's lock. */
export function startGm(): void {
  if (started) return;
  started = true;
  claimWriterLock();
  // Opened while the lock is awaited. If that fails, the first read tries again and tells of it.
  database().catch(() => undefined);
  startAutosave();
  startGmServices();
  // Whatever this tab holds may be out of date by the time it writes again.
  useWriterLock.subscribe(({ held }, before) => {
    if (!before.held || held) return;
    const { session } = useSession.getState();
    // What could not be written exists nowhere else, and must never be written over the other tab's work.
    if (session && !useSaving.getState().saved) void rescue(session);
    giveUpSaving();
    closeAllDialogs();
    useSession.setState({ session: null });
  });
}

function OpenEncounter({ id }: { id: string }): ReactElement | null {
  const isOpen = useSession(({ session }) => session?.id === id);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (useSession.getState().session?.id !== id) openStored(id).catch((error: unknown) => setFault(causeOf(error)));
  }, [id]);
  return fault !== null ? <CannotOpen id={id} fault={fault} /> : isOpen ? <Dashboard /> : null;
}

export function GmScreens({ encounterId }: { encounterId: string | undefined }): ReactElement | null {
  const { held, elsewhere } = useWriterLock();
  const fault = useSaving((saving) => saving.fault);
  const openId = useSession(({ session }) => session?.id);
  if (fault !== null && openId !== undefined && openId !== encounterId) return <Unsaved id={openId} fault={fault} />;
  if (held) return <Fragment key={encounterId}>{encounterId ? <OpenEncounter id={encounterId} /> : <Home />}</Fragment>;
  return elsewhere ? <OpenElsewhere /> : null;
}

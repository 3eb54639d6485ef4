import { reporting } from '../../store/notices';
import { useSession } from '../../store/session';
import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

const LibraryDialog = later(() => import('./LibraryDialog'), 'LibraryDialog');

export function openLibrary(): void {
  openDialog(<LibraryDialog />);
}

/** Call it once an encounter has opened. It loads nothing unless a party member is in it. */
export function checkOnParty(): void {
  const icons = useSession.getState().session?.history.present.encounter.icons ?? {};
  if (Object.values(icons).some(({ member }) => member))
    void reporting('The party could not be read.', async () => (await import('./party-actions')).offerUpdate());
}

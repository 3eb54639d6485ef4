import { Download } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { exportEverything, membersAmong, refreshLibrary, useLibrary } from '../../store/library';
import { reporting } from '../../store/notices';
import { useSession } from '../../store/session';
import { FileButton } from '../import/ImportControls';
import { Dialog } from '../kit/Dialog';
import { Party } from './Party';
import { Templates } from './Templates';

export function LibraryDialog(): ReactElement {
  const { kept, fault } = useLibrary();
  const { session } = useSession();
  const [fresh, setFresh] = useState(false);
  useEffect(
    () => void reporting('The library could not be read.', () => refreshLibrary().then(() => setFresh(true))),
    [],
  );
  const here = session?.history.present.encounter;
  const usable = (kept ?? []).filter(({ ruleset }) => !here || ruleset.id === here.ruleset);
  const others = (kept?.length ?? 0) - usable.length;
  return (
    <Dialog title="Library" width="wide">
      <div className="space-y-5">
        {fault && (
          <p role="alert" className="rounded border border-danger p-3">
            {fault}
          </p>
        )}
        {fresh && <Party members={membersAmong(usable)} here={here} hereId={session?.id} />}
        {fresh && (
          <Templates templates={usable.filter(({ sort }) => sort === 'template')} inEncounter={Boolean(here)} />
        )}
        {others > 0 && <p className="text-xs text-dim">Kept for other rulesets, and shown on Home: {others}.</p>}
        <div className="flex flex-wrap items-center gap-1.5 border-t pt-3">
          <p className="flex-1 text-dim">One file holds the party, the templates and every encounter.</p>
          <button className="btn" onClick={() => void reporting('It could not be exported.', exportEverything)}>
            <Download size={16} aria-hidden /> Export everything
          </button>
          <FileButton label="Restore or add from a file" />
        </div>
      </div>
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import { giveUpSaving, saveNow, useSaving } from '../../store/autosave';
import { exportOpenEncounter } from '../../store/export-open';
import { encounterAddress } from '../../store/open';
import { Interlude } from '../kit/Interlude';

export function SaveFault(): ReactElement | null {
  const fault = useSaving((saving) => saving.fault);
  if (fault === null) return null;
  return (
    <div role="alert" className="flex items-center gap-2 border-b border-danger bg-panel px-3 py-1">
      <p className="flex-1">
        <b className="text-danger">This encounter is not being saved.</b> {fault} You can play on; export it to keep it.
      </p>
      <button className="btn" onClick={() => void saveNow()}>
        Try again
      </button>
      <button className="btn btn-accent" onClick={() => void exportOpenEncounter()}>
        Export
      </button>
    </div>
  );
}

/** Stands in the way of leaving the encounter. */
export function Unsaved({ id, fault }: { id: string; fault: string }): ReactElement {
  return (
    <Interlude
      title="The open encounter has not been saved"
      text={`${fault} Leaving it now would lose what has been played since.`}
    >
      <div className="flex gap-2">
        <a href={encounterAddress(id)} className="btn btn-accent">
          Back to it
        </a>
        <button className="btn" onClick={() => void exportOpenEncounter()}>
          Export
        </button>
        <button className="btn" onClick={giveUpSaving}>
          Leave it
        </button>
      </div>
    </Interlude>
  );
}

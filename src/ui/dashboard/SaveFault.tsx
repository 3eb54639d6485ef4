import type { ReactElement } from 'react';
import { saveNow, useSaving } from '../../store/autosave';
import { exportOpenEncounter } from '../../store/open';

export function SaveFault(): ReactElement | null {
  const fault = useSaving((saving) => saving.fault);
  if (fault === null) return null;
  return (
    <div role="alert" className="flex items-center gap-2 border-b border-danger bg-panel px-3 py-1 [grid-area:fault]">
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

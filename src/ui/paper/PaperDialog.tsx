import { Download, Printer } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { gmRecap, playersRecap } from '../../paper/recap';
import { download, fileName } from '../../saves/download';
import { useFromSession, useRuleset } from '../../store/hooks';
import { lookalikes } from '../../store/lookalikes';
import { reporting } from '../../store/notices';
import { wholeLog } from '../../store/open';
import { playersView } from '../../table/players-view';
import { currentSession } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { Segmented } from '../kit/Segmented';
import { pngOf, svgOf } from './map-image';
import './paper.css';
import { GmSheet, Handout } from './Sheets';

const READERS = [
  { value: 'gm', label: 'For the GM' },
  { value: 'players', label: 'For the players' },
] as const;

export function PaperDialog(): ReactElement {
  const ruleset = useRuleset();
  const [reader, setReader] = useState<'gm' | 'players'>('gm');
  const encounter = useFromSession((session) =>
    reader === 'gm' ? session.history.present.encounter : lookalikes.numbered(session),
  );
  const preview = useRef<HTMLDivElement>(null);
  const view = reader === 'gm' ? null : playersView(ruleset, encounter);
  const sheet = view ? <Handout view={view} /> : <GmSheet ruleset={ruleset} encounter={encounter} />;
  const hasMap = (view?.nodes ?? Object.keys(encounter.nodes)).length > 0;

  const save = (what: string, ending: string, make: () => Blob | Promise<Blob>): void =>
    void reporting('It could not be saved.', async () =>
      download(fileName(encounter.title, `-${what}-${reader}${ending}`), await make()),
    );
  const map = (): SVGSVGElement => preview.current?.querySelector('[data-map] > svg') as SVGSVGElement;
  const recap = async (): Promise<Blob> => {
    const log = await wholeLog();
    const text = view
      ? playersRecap(ruleset, encounter, lookalikes.numberedLog(currentSession(), log))
      : gmRecap(ruleset, encounter, log);
    return new Blob([text], { type: 'text/markdown' });
  };
  return (
    <Dialog title="Print, map image and recap" width="wide">
      <div className="sticky -top-4 z-10 -mx-4 -mt-4 mb-3 flex flex-wrap items-center gap-1.5 border-b bg-panel px-4 py-2">
        <div className="flex-1">
          <Segmented label="Who it is for" value={reader} values={READERS} onChange={setReader} />
        </div>
        <button className="btn" disabled={!hasMap} onClick={() => save('map', '.svg', () => svgOf(map()))}>
          <Download size={16} aria-hidden /> Map as SVG
        </button>
        <button className="btn" disabled={!hasMap} onClick={() => save('map', '.png', () => pngOf(map()))}>
          <Download size={16} aria-hidden /> Map as PNG
        </button>
        <button className="btn" onClick={() => save('recap', '.md', recap)}>
          <Download size={16} aria-hidden /> Recap
        </button>
        <button className="btn btn-accent" onClick={() => print()}>
          <Printer size={16} aria-hidden /> Print
        </button>
      </div>
      <div ref={preview} className="mx-auto max-w-[210mm] rounded border bg-white p-[8mm]">
        {sheet}
      </div>
      {/* A dialog prints only as much as fits the screen, so the paper gets a copy outside it. */}
      {createPortal(<div className="printed">{sheet}</div>, document.body)}
    </Dialog>
  );
}

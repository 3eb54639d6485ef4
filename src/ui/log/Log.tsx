import { ChevronRight } from 'lucide-react';
import { memo, useEffect, useState, type ReactElement } from 'react';
import type { LogLine } from '../../engine/log';
import { total } from '../../engine/terms';
import { useFromSession } from '../../store/hooks';
import { wholeLog } from '../../store/open';
import { Dialog } from '../kit/Dialog';
import { openDialog } from '../kit/dialogs';
import { Faces } from '../kit/Faces';
import { Terms } from '../prompt/FigureLine';

const LINES_IN_PANEL = 30;
const LINES_A_PAGE = 200;

function Workings({ workings }: Pick<LogLine, 'workings'>): ReactElement {
  return (
    <div className="mb-1 ml-6 space-y-1 border-l pl-2 text-xs text-dim">
      {workings.map(({ figures, roll }, index) => (
        <div key={index}>
          {roll && (
            <p className="text-ink">
              {roll.title}: <b>{roll.result}</b> <Faces faces={roll.faces} />
            </p>
          )}
          {figures.map(({ key, label, terms }) => (
            <p key={key}>
              {label} {total(terms)}: <Terms terms={terms} />
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

/** A line that the players were not told is dimmed. One with rolls behind it opens to show them. */
const Line = memo(function Line({ line: { turn, text, publicText, workings } }: { line: LogLine }): ReactElement {
  const [open, setOpen] = useState(false);
  const words = (
    <>
      <span className="min-w-4 shrink-0 text-right font-display text-dim">{turn || '·'}</span>
      <span className={`min-w-0 flex-1 text-pretty break-words ${publicText === null ? 'text-dim' : ''}`}>{text}</span>
    </>
  );
  if (workings.length === 0) return <li className="flex gap-2 py-0.5">{words}</li>;
  return (
    <li>
      <button
        aria-expanded={open}
        className="flex w-full items-center gap-2 rounded py-0.5 text-left hover:bg-raised any-pointer-coarse:min-h-11"
        onClick={() => setOpen(!open)}
      >
        {words}
        <ChevronRight size={13} aria-hidden className={`shrink-0 text-dim ${open ? 'rotate-90' : ''}`} />
      </button>
      {open && <Workings workings={workings} />}
    </li>
  );
});

function WholeLogDialog(): ReactElement {
  const [lines, setLines] = useState<LogLine[]>([]);
  const [shown, setShown] = useState(LINES_A_PAGE);
  useEffect(() => void wholeLog().then((log) => setLines(log.toReversed())), []);
  return (
    <Dialog title="The whole log, newest first">
      <ol>
        {lines.slice(0, shown).map((line, index) => (
          <Line key={index} line={line} />
        ))}
      </ol>
      {shown < lines.length && (
        <button className="btn mt-2" onClick={() => setShown(shown + LINES_A_PAGE)}>
          Earlier
        </button>
      )}
    </Dialog>
  );
}

export function Log(): ReactElement {
  const { lines, end } = useFromSession(({ log, logStart, history }) => {
    const upTo = Math.max(0, history.present.logEnd - logStart);
    return { end: history.present.logEnd, lines: log.slice(Math.max(0, upTo - LINES_IN_PANEL), upTo) };
  });
  return (
    // A reversed column keeps itself scrolled to the newest line.
    <div className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto px-2 py-1 text-xs leading-snug" tabIndex={0}>
      <div className="mb-auto">
        {end > lines.length ? (
          <button className="btn mb-1 w-full" onClick={() => openDialog(<WholeLogDialog />)}>
            The whole log
          </button>
        ) : (
          <h2 className="heading px-1 py-1">Log</h2>
        )}
        {/* Made anew as the saved lines arrive, so that they are not read out as news. */}
        <ol key={String(end > 0 && lines.length === 0)} aria-live="polite">
          {lines.map((line, index) => (
            <Line key={end - lines.length + index} line={line} />
          ))}
        </ol>
      </div>
    </div>
  );
}

import { useState, type ReactElement } from 'react';
import { Dialog } from '../kit/Dialog';
import { importFiles } from './listen';
import { FileButton } from './ImportControls';

const EXAMPLE = `Payroll (Response 4, System 4, Firewall 5, Signal 2)
IC: 2 Watchdog 4 (dormant)

Name, Initiative, Passes, Body, Willpower, Edge
Brick, 11, 3, 7, 3, 2`;

export function PasteDialog(): ReactElement {
  const [text, setText] = useState('');
  return (
    <Dialog title="Paste or choose files">
      <div className="space-y-3">
        <p className="text-dim">
          Stat blocks, a node table, spreadsheet cells or Chummer’s JSON. Chummer saves and CSV files can be chosen
          here, or dropped anywhere. You see what was read before anything is added.
        </p>
        <textarea
          aria-label="Text to read"
          data-autofocus
          rows={10}
          placeholder={EXAMPLE}
          spellCheck={false}
          className="input block w-full py-1.5 leading-snug"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <div className="flex justify-between gap-2">
          <FileButton label="Choose files" />
          <button className="btn btn-accent" disabled={!text.trim()} onClick={() => importFiles(text)}>
            Read the text
          </button>
        </div>
      </div>
    </Dialog>
  );
}

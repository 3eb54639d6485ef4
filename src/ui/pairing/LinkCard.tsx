import { useState, type ReactElement } from 'react';
import { encode } from 'uqr';

function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" className="bg-white">
      <path d={squares} fill="black" />
    </svg>
  );
}

interface Props {
  name: string;
  help: string;
  address: string;
  /** Blurs the code until it is asked for, so that a camera aimed at its neighbour cannot pick it up. */
  guarded?: boolean;
  /** Writes the address out, for a screen that has no camera. */
  spelled?: boolean;
}

export function LinkCard({ name, help, address, guarded = false, spelled = false }: Props): ReactElement {
  const [covered, setCovered] = useState(guarded);
  return (
    <li className="flex flex-col items-center gap-1 rounded border p-3 text-center">
      <div className="relative w-48 max-w-full overflow-hidden rounded bg-white">
        <div className={covered ? 'blur-md' : ''}>
          <QrCode text={address} label={`${name} QR code`} />
        </div>
        {covered && (
          <button className="btn absolute top-1/2 left-1/2 -translate-1/2" onClick={() => setCovered(false)}>
            Show the code
          </button>
        )}
      </div>
      <a
        href={address}
        target="_blank"
        rel="noreferrer"
        className="flex min-h-control items-center font-display text-base font-semibold text-accent underline"
      >
        {name} link
      </a>
      <p className="text-xs text-dim">{help}</p>
      {spelled && <code className="text-xs break-all select-all">{address}</code>}
    </li>
  );
}

import { useEffect, type ReactElement } from 'react';
import { turnPairingOff, turnPairingOn } from '../../store/host';
import { usePairing } from '../../store/pairing';
import { hasServer } from '../../store/server';
import { ROLES, type Role } from '../../table/protocol';
import { ROLE_NAMES, type Roster } from '../../table/roster';
import { Dialog } from '../kit/Dialog';
import { Switch } from '../kit/Switch';
import { DeviceRow } from './DeviceRow';
import { LinkCard } from './LinkCard';
import './pairing.css';

const HELP: Record<Role, string> = {
  player: 'The board, and the monitors and rolls of the characters that you grant below.',
  remote: 'Runs the fight and sees every secret. For you alone.',
  board: 'The board and nothing else. On a TV, type this:',
};

function Links({ origin, links }: { origin: string; links: Roster['links'] }): ReactElement {
  return (
    <ul aria-label="Links" className="grid gap-2 sm:grid-cols-3">
      {ROLES.map((role) => (
        // A browser sends the fragment to no server, so the token is in no request line and no log.
        <LinkCard
          key={role}
          name={ROLE_NAMES[role]}
          help={HELP[role]}
          address={`${origin}/#/remote?token=${links[role]}`}
          guarded={role === 'remote'}
          spelled={role === 'board'}
        />
      ))}
    </ul>
  );
}

function Pairing(): ReactElement {
  const { roster, origin, fault, connected } = usePairing();
  useEffect(turnPairingOn, []);
  const state = origin
    ? `Devices on the same network reach this machine at ${origin}. No internet is needed.`
    : !roster && 'Hotsim listens to this machine alone, and the old links no longer work.';
  return (
    <div className="pairing space-y-3">
      <div className="flex flex-wrap items-center gap-x-4">
        <Switch label="Pairing" on={roster !== null} onChange={(on) => (on ? turnPairingOn() : turnPairingOff())} />
        <p className="text-dim">{state}</p>
      </div>
      {fault && (
        <p role="alert" className="flex items-center justify-between gap-3 rounded border border-warn p-3">
          {fault}
          <button className="btn" onClick={turnPairingOn}>
            Try again
          </button>
        </p>
      )}
      {roster && origin && <Links origin={origin} links={roster.links} />}
      {roster && (
        <div>
          <h3 className="heading">Devices</h3>
          {roster.devices.length === 0 && (
            <p className="py-2 text-dim">None yet. Scan a code with a device’s camera.</p>
          )}
          <ul aria-label="Devices" className="divide-y">
            {roster.devices.map((device) => (
              <DeviceRow key={device.name} device={device} connected={connected.includes(device.name)} />
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

export function PairingDialog(): ReactElement {
  return (
    <Dialog title="Pair a device" width={hasServer() ? 'wide' : 'narrow'}>
      {hasServer() ? (
        <Pairing />
      ) : (
        <p>
          Pairing needs the Hotsim server on this device, and this page did not come from one. Run <code>hotsim</code>{' '}
          on a laptop and use the page that it opens. Everything else works here, the board window included.
        </p>
      )}
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import { useDerived } from '../../store/hooks';
import { grant, revokeDevice } from '../../store/host';
import type { Device } from '../../table/roster';
import { playerCharacters } from '../../table/seat';

function Grants({ device }: { device: Device }): ReactElement {
  const present = useDerived((encounter) => playerCharacters(encounter).map(({ name }) => name));
  const { characters } = device;
  const names = [...new Set([...present, ...characters])];
  return (
    <div role="group" aria-label={`Characters of ${device.name}`} className="flex flex-wrap gap-1">
      {names.map((name) => {
        const has = characters.includes(name);
        return (
          <button
            key={name}
            className="btn max-w-48"
            aria-pressed={has}
            onClick={() => grant(device, has ? characters.filter((each) => each !== name) : [...characters, name])}
          >
            <span className="truncate">{name}</span>
          </button>
        );
      })}
      {names.length === 0 && <span className="text-dim">This encounter has no player characters.</span>}
    </div>
  );
}

export function DeviceRow({ device, connected }: { device: Device; connected: boolean }): ReactElement {
  return (
    <li className="flex items-center gap-3 py-1.5">
      <p className="w-28 shrink-0 leading-tight">
        <b className="block font-semibold">{device.name}</b>
        <span className={`text-xs ${connected ? 'text-calm' : 'text-warn'}`}>{connected ? 'Connected' : 'Away'}</span>
      </p>
      <div className="min-w-0 flex-1">{device.role === 'player' && <Grants device={device} />}</div>
      <button className="btn text-danger" aria-label={`Revoke ${device.name}`} onClick={() => revokeDevice(device)}>
        Revoke
      </button>
    </li>
  );
}

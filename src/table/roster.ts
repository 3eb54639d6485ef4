import type { Hello } from './messages';
import { newSecret, type Farewell, type Role } from './protocol';

export const MOST_DEVICES = 32;
export const ROLE_NAMES: Record<Role, string> = { player: 'Player', remote: 'GM remote', board: 'Board' };

export interface Device {
  /** "Player 2". It is unique, and the device shows it, so that the GM can tell which is which. */
  name: string;
  role: Role;
  /** The token of the link by which it joined, and a secret of its own. Together they outlast that link. */
  token: string;
  key: string;
  /** By name, so that a seat keeps its characters when the party moves to the next encounter. */
  characters: string[];
}

/** Who may connect. */
export interface Roster {
  links: Record<Role, string>;
  devices: Device[];
}

export function newRoster(): Roster {
  return { links: { player: newSecret(), remote: newSecret(), board: newSecret() }, devices: [] };
}

function freeName({ devices }: Roster, role: Role): string {
  for (let number = 1; ; number++) {
    const name = `${ROLE_NAMES[role]} ${number}`;
    if (!devices.some((device) => device.name === name)) return name;
  }
}

export function changed(roster: Roster, name: string, change: Partial<Device>): Roster {
  return { ...roster, devices: roster.devices.map((each) => (each.name === name ? { ...each, ...change } : each)) };
}

export function admit(
  roster: Roster,
  { token, key }: Pick<Hello, 'token' | 'key'>,
): { roster: Roster; name: string } | Farewell {
  const linkRole = (Object.keys(roster.links) as Role[]).find((role) => roster.links[role] === token);
  const known = roster.devices.find((each) => each.key === key && (each.token === token || each.role === linkRole));
  if (known) return { roster: changed(roster, known.name, { token }), name: known.name };
  if (!linkRole) return 'unpaired';
  if (roster.devices.length >= MOST_DEVICES) return 'full';
  const device: Device = { name: freeName(roster, linkRole), role: linkRole, token, key, characters: [] };
  return { roster: { ...roster, devices: [...roster.devices, device] }, name: device.name };
}

/** The device still has its link, so that is replaced too. Others who joined by it stay. */
export function revoke({ links, devices }: Roster, { name, role }: Device): Roster {
  return { links: { ...links, [role]: newSecret() }, devices: devices.filter((each) => each.name !== name) };
}

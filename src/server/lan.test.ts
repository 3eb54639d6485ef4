import { expect, it } from 'vitest';
import { privateAddress } from './lan';

it.each([
  [{ lo: '127.0.0.1', eth0: '10.1.2.3', wlan0: '192.168.1.20' }, '192.168.1.20'],
  [{ docker0: '172.17.0.1', en0: '172.20.10.2' }, '172.20.10.2'],
  [{ tun0: '10.8.0.2', eth0: '203.0.113.5', eth1: '172.32.0.1' }, undefined],
])('picks from %o the address %s', (interfaces, picked) => {
  const listed = Object.entries(interfaces).map(([name, address]) => [name, [{ address }]]);
  expect(privateAddress(Object.fromEntries(listed))).toBe(picked);
});

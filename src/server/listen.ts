import { once } from 'node:events';
import type { Server } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/** Throws an error whose message is for the user. */
export async function listen(server: Server, address: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use on ${address}. If Hotsim is running, it is at http://localhost:${port}. Otherwise stop the other program, or choose a port with --port; the browser keeps separate saves for each port.`,
      EADDRNOTAVAIL: `This machine does not have the address ${address}. Check the network and --lan-address.`,
      EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
    };
    throw new Error(causes[code] ?? message, { cause });
  }
}

export function stopListening(server: Server): void {
  server.close();
  server.closeAllConnections();
}

export function originOf(host: string, port: number): string {
  return new URL(`http://${host}:${port}`).origin;
}

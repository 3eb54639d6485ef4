import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { listen, LOOPBACK, originOf, stopListening } from './listen';
import type { Options } from './options';

/** Likeliest first: home routers and hotspots give out the first range, and containers take the last. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|wg)|virtual|vmware/i;
/** However busy the network is, the process keeps file handles for the GM's pages and backups. */
const MOST_CONNECTIONS = 200;

/** A public address is never picked: that takes `--lan-address`. */
export function privateAddress(interfaces: Record<string, { address: string }[] | undefined>): string | undefined {
  const addresses = Object.entries(interfaces).flatMap(([name, each = []]) => (VIRTUAL.test(name) ? [] : each));
  return PRIVATE_RANGES.flatMap((range) => addresses.filter(({ address }) => range.test(address)))[0]?.address;
}

/** The listener on the local network, which exists only while pairing is on. */
export class Lan {
  /** What devices may call the server, the one for links first; none while pairing is off. */
  origins: string[] = [];
  private address: string | undefined;
  private server: Server | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly options: Pick<Options, 'port' | 'lanAddress' | 'lanName'>,
    private readonly makeServer: () => Server,
  ) {}

  /** Gives the origin for links. Called again, it follows the machine to another network. */
  open(): Promise<string> {
    return this.inTurn(async () => {
      const { port, lanName, lanAddress: address = privateAddress(networkInterfaces()) } = this.options;
      if (!address)
        throw new Error(
          'This machine is on no local network. Join a Wi-Fi network or a phone’s hotspot; it needs no internet.',
        );
      // The GM's own listener already has the loopback address, and serves devices there too.
      if (address !== this.address && address !== LOOPBACK) {
        this.stop();
        const server = this.makeServer();
        server.maxConnections = MOST_CONNECTIONS;
        await listen(server, address, port);
        this.server = server;
      }
      const origin = originOf(lanName ?? address, port);
      this.address = address;
      this.origins = [origin, originOf(address, port)];
      return origin;
    });
  }

  close(): Promise<void> {
    return this.inTurn(async () => this.stop());
  }

  private stop(): void {
    if (this.server) stopListening(this.server);
    [this.server, this.address, this.origins] = [undefined, undefined, []];
  }

  /** A close that overtook an open would leave the server listening. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }
}

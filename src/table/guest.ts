import { Refusal } from '../engine/commands';
import type { BoardPicture } from './board-channel';
import { GmRemote, type GmRemoteView } from './gm-remote';
import type { Request } from './messages';
import type { Role } from './protocol';
import type { Device } from './roster';
import type { Scene } from './scene';
import type { Seat, SeatView } from './seat';
import { Tickets, type Deed } from './tickets';

export interface DeviceView {
  name: string;
  role: Role;
  picture: BoardPicture;
  /** By role, and null while no encounter is open. */
  seat: SeatView | null;
  remote: GmRemoteView | null;
}

export type ToDevice = { type: 'view'; view: DeviceView } | { type: 'refused'; why: string } | { type: 'beat' };

/** The GM's side of one device's connection: what it is shown, and what it may do. */
export class Guest {
  private readonly tickets = new Tickets();
  private readonly remote = new GmRemote();
  private shown = '';

  constructor(
    public device: Device,
    private readonly send: (text: string) => void,
    private readonly seat: Seat,
  ) {}

  /** Sends nothing if the view is as it was: the very arrival of a message could give a hidden icon away. */
  show(scene: Scene | null, picture: BoardPicture): void {
    const text = JSON.stringify({ type: 'view', view: { ...this.controls(scene), picture } } satisfies ToDevice);
    if (text !== this.shown) this.send((this.shown = text));
  }

  /** Follow it with `show`, which gives the device a ticket in place of the one that it has spent. */
  hear(scene: Scene | null, ticket: string, request: Request, carryOut: (deed: Deed) => void): void {
    // The device's view may be a moment behind, so its tickets are judged by the state as it is now.
    this.controls(scene);
    const permit = this.tickets.redeem(ticket);
    if (!permit) return this.refuse('The table has moved on, so that was not done. Look again.');
    try {
      const deed = permit(request);
      if (deed) carryOut(deed);
    } catch (error) {
      // The rules' own refusals can name hidden things.
      const isForGm = this.device.role === 'remote' && error instanceof Refusal;
      this.refuse(isForGm ? error.message : 'That cannot be done from here just now.');
      if (!(error instanceof Refusal)) throw error;
    }
  }

  private refuse(why: string): void {
    this.send(JSON.stringify({ type: 'refused', why } satisfies ToDevice));
  }

  private controls(scene: Scene | null): Omit<DeviceView, 'picture'> {
    const { name, role, characters } = this.device;
    return this.tickets.renew((issue) => ({
      name,
      role,
      seat: scene && role === 'player' ? this.seat.view(scene, characters, issue) : null,
      remote: scene && role === 'remote' ? this.remote.view(scene, issue) : null,
    }));
  }
}

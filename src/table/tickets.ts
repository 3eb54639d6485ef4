import type { Command } from '../engine/commands';
import type { Request } from './messages';
import { newSecret } from './protocol';

/** What a request comes to on the GM's side. */
export type Deed = Command | { type: 'undo' } | { type: 'redo' } | { type: 'cancel' } | { type: 'blank' };

/** Gives null for a request that changes only what the device is shown. It throws `Refusal` for one it does not cover. */
export type Permit = (request: Request) => Deed | null;

/** `subject` says what a control is about, in the state that the device sees. It never leaves the GM's tab. */
export type Issue = (subject: unknown[], permit: Permit) => string;

/**
 * One connection's leave to act. Each control in its view has a random ticket that serves once, and only while its
 * subject stays the same: so nothing is done twice, to a later prompt, or by a device that was not shown the control.
 */
export class Tickets {
  private current = new Map<string, { ticket: string; permit: Permit }>();

  /** Builds a view. Tickets that it does not issue again lapse. */
  renew<View>(build: (issue: Issue) => View): View {
    const earlier = this.current;
    this.current = new Map();
    return build((subject, permit) => {
      const key = JSON.stringify(subject);
      const ticket = earlier.get(key)?.ticket ?? newSecret();
      this.current.set(key, { ticket, permit });
      return ticket;
    });
  }

  redeem(ticket: string): Permit | undefined {
    const [key = '', held] = [...this.current].find(([, each]) => each.ticket === ticket) ?? [];
    this.current.delete(key);
    return held?.permit;
  }
}

import { Guest, type DeviceView } from '../table/guest';
import type { Request } from '../table/messages';
import type { Role } from '../table/protocol';
import type { Scene } from '../table/scene';
import { Seat } from '../table/seat';
import type { Deed } from '../table/tickets';
import { clinic } from './clinic';
import type { Table } from './table';

export function carryOut(table: Table, deed: Deed): void {
  if (deed.type === 'undo' || deed.type === 'redo' || deed.type === 'cancel') table[deed.type]();
  else if (deed.type !== 'blank') table.send(deed);
}

/** A connection to a table, which is shown a new view only when it asks to `look`. */
export class Phone {
  readonly received: string[] = [];
  encounterId: string = 'one';
  private readonly guest: Guest;

  constructor(
    private readonly table: Table,
    role: Role,
    ...characters: string[]
  ) {
    this.guest = new Guest(
      { name: 'Phone', role, token: '', key: '', characters },
      (text) => this.received.push(text),
      new Seat(),
    );
  }

  private get scene(): Scene {
    return {
      id: this.encounterId,
      ruleset: this.table.ruleset,
      history: this.table.history,
      numbered: this.table.encounter,
      numberOf: () => null,
      ownMove: () => null,
      told: [],
    };
  }

  look(): DeviceView {
    this.guest.show(this.scene, this.table.board);
    return JSON.parse(this.received.findLast((text) => text.startsWith('{"type":"view"')) ?? '{}').view;
  }

  /** Gives the refusal, if there is one. */
  ask(ticket: string, request: Request): string | undefined {
    const before = this.received.length;
    this.guest.hear(this.scene, ticket, request, (deed) => carryOut(this.table, deed));
    return JSON.parse(this.received[before] ?? '{}').why;
  }
}

export const roll = (value: number): Request => ({ type: 'roll', key: '', typed: { value } });

export function inSecondTurn(): Table {
  const table = clinic(false) as Table;
  const { turn } = table.encounter;
  while (table.encounter.turn === turn) table.next();
  return table;
}

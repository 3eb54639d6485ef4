import { historyFrom } from '../engine/history';
import type { Writer } from '../saves/writer';
import { useSession } from '../store/session';
import type { Table } from './table';

/** Opens a table's encounter as the GM's session, with a writer that stands in for the database. */
export function openSession({ ruleset, encounter }: Table, writer: Partial<Writer>): void {
  const session = {
    id: 'test',
    ruleset,
    history: historyFrom(encounter),
    log: [],
    logStart: 0,
    writer: writer as Writer,
    restored: Promise.resolve(),
  };
  useSession.setState({ session, foreseen: undefined });
}

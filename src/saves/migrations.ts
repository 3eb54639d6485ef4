/** Turns a stored encounter of one format into the next. It may import no rules, since those change. */
export type Migration = (encounter: unknown) => unknown;

/** The first entry goes from format 1 to 2. */
const MIGRATIONS: Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(encounter: unknown, format: number, migrations: Migration[] = MIGRATIONS): unknown {
  return migrations.slice(format - 1).reduce((older, upgrade) => upgrade(older), encounter);
}

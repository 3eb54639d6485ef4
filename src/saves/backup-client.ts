import type { About, Backup } from './backup-format';

async function call<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/backups${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

/** `fetch` throws a `TypeError` when nothing answers. */
export function isServerGone(error: unknown): boolean {
  return error instanceof TypeError;
}

export function latestBackups(): Promise<{ folder: string; latest: Backup[] }> {
  return call('');
}

export function backupSeries(id: string): Promise<Backup[]> {
  return call(`/${id}`);
}

export function readBackup({ id, at }: Backup): Promise<unknown> {
  return call(`/${id}/${at}`);
}

export function addBackup(id: string, about: About, content: { hotsim: string }): Promise<unknown> {
  return call(`/${id}`, { method: 'POST', body: JSON.stringify({ about, ...content }) });
}

import { create } from 'zustand';

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed. */
  fault?: boolean;
  action?: { label: string; run(): void };
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 15_000;

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }));
}

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), notice].slice(-3),
  }));
  if (!notice.fault) setTimeout(() => dismiss(notice), notice.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

export function causeOf(error: unknown): string {
  if (error instanceof Error && error.name === 'QuotaExceededError') return 'The browser’s storage is full.';
  return (error instanceof Error && (error.message || error.name)) || 'The cause is unknown.';
}

/** Runs a job, and if it fails tells the user what could not be done and why. */
export async function reporting(whatFailed: string, job: () => Promise<unknown>): Promise<void> {
  try {
    await job();
  } catch (error) {
    notify({ text: `${whatFailed} ${causeOf(error)}`, fault: true });
  }
}

/** What the stats of a Matrix user hold, in every ruleset that lets one go offline. */
interface User {
  kind: string;
  mode?: string;
  skills?: Record<string, number>;
}

export function isOffline({ mode }: User): boolean {
  return mode === 'offline';
}

/** Offline for now: a decker who was dumped or jacked out, and not a runner with a commlink in a pocket. */
export function isAway(stats: User): boolean {
  return isOffline(stats) && Boolean(stats.skills?.hacking || stats.skills?.cybercombat);
}

/** These stats in the mode of the others, if both have one. */
export function inModeOf<Stats extends User>({ mode }: User, stats: Stats): Stats {
  return mode && stats.mode ? { ...stats, mode } : stats;
}

export function takenOffline<Stats extends User>(stats: Stats): Stats {
  return inModeOf({ ...stats, mode: 'offline' }, stats);
}

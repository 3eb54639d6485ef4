import type { Frame, History } from '../engine/history';
import type { LogLine } from '../engine/log';
import { database, span } from './database';
import type { Loaded } from './encounters';
import { FORMAT } from './migrations';
import { oneAtATime } from './one-at-a-time';

const SAVED_UNDO_DEPTH = 50;

/** Keeps one encounter's records in step with its history, writing only the frames and log lines that are new. */
export class Writer {
  private readonly keys = new WeakMap<Frame, number>();
  private stored: number[];
  private nextKey: number;
  private unwritten: { from: number; lines: LogLine[] }[] = [];
  private readonly inTurn = oneAtATime();

  constructor(
    readonly id: string,
    storedKeys: number[] = [],
  ) {
    this.stored = storedKeys;
    this.nextKey = Math.max(0, ...storedKeys) + 1;
  }

  static resuming({ head, present }: Loaded): Writer {
    const writer = new Writer(head.id, head.frames);
    writer.alreadyHas([present]);
    return writer;
  }

  alreadyHas(frames: Frame[]): void {
    for (const frame of frames) if ('key' in frame) this.keys.set(frame, frame.key as number);
  }

  /** These lines replace the log from `from` on. */
  logged(from: number, lines: LogLine[]): void {
    this.unwritten.push({ from, lines });
  }

  /**
   * All or nothing. What a failed write held is written by the next. If the database `hadLost` the encounter, the next
   * writes its frames again, and must be given the log again.
   */
  write(history: History): Promise<{ hadLost: boolean }> {
    return this.inTurn(() => this.commit(history));
  }

  private async commit({ past, present, future }: History): Promise<{ hadLost: boolean }> {
    const { id } = this;
    const frames = [...past.slice(-SAVED_UNDO_DEPTH), present, ...future.slice(-SAVED_UNDO_DEPTH).reverse()];
    const tx = (await database()).transaction(['heads', 'frames', 'log'], 'readwrite', { durability: 'strict' });
    const [heads, frameStore, logStore] = [tx.objectStore('heads'), tx.objectStore('frames'), tx.objectStore('log')];
    const found = heads.count(id);
    const requests: Promise<unknown>[] = [tx.done, found];
    const logged = this.unwritten.length;
    try {
      const keys = frames.map((frame) => {
        const key = this.keys.get(frame) ?? this.nextKey++;
        this.keys.set(frame, key);
        if (this.stored.includes(key)) return key;
        const { label, logEnd, procedure, encounter } = frame;
        // `add` fails on a key that another tab has used, where `put` would overwrite its work.
        requests.push(
          frameStore.add({ label, logEnd, procedure, format: FORMAT, text: JSON.stringify(encounter) }, [id, key]),
        );
        return key;
      });
      for (const key of this.stored) if (!keys.includes(key)) requests.push(frameStore.delete([id, key]));
      for (const { from, lines } of this.unwritten) {
        requests.push(logStore.delete(span(id, from)));
        lines.forEach((line, index) => requests.push(logStore.put(line, [id, from + index])));
      }
      const { title, ruleset } = present.encounter;
      requests.push(
        heads.put({ id, title, ruleset, savedAt: Date.now(), frames: keys, present: this.keys.get(present) ?? 0 }),
      );
      tx.commit();
      await Promise.all(requests);
      const hadLost = !(await found) && this.stored.length > 0;
      this.stored = keys.filter((key) => !hadLost || !this.stored.includes(key));
      this.unwritten = this.unwritten.slice(logged);
      return { hadLost };
    } catch (error) {
      // A request that throws as it is made leaves the transaction open, and it would commit the half before it.
      void Promise.allSettled(requests);
      await Promise.resolve()
        .then(() => tx.abort())
        .catch(() => undefined);
      throw error;
    }
  }
}

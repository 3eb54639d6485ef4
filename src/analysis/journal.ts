type Holder = Record<string, unknown>;

/** An array is noted whole, under a null key, since one write can move all its items. */
interface Write {
  holder: Holder;
  key: string | null;
  was: unknown;
}

/** A holder's number, a key and the value now there; no value if it was deleted. */
export type Change = [holder: number, key: string | null, value?: unknown];

function put(holder: Holder, key: string | null, value: unknown): void {
  if (key === null) (holder as unknown as unknown[]).splice(0, Infinity, ...(value as unknown[]));
  else if (value === undefined) delete holder[key];
  else holder[key] = value;
}

/**
 * Notes every write to a tree of plain JSON, so that it can be taken back, or told as a short list of changes.
 * The exact odds run a step thousands of times on one state: Immer would make its drafts anew for each run.
 */
export class Journal<Root extends object> {
  /** Write through this, never to the root itself. */
  readonly tracked: Root;
  private readonly originals: Holder[] = [];
  private readonly numbers = new Map<object, number>();
  private readonly proxies = new Map<object, object>();
  private readonly writes: Write[] = [];

  private readonly traps: ProxyHandler<Holder> = {
    get: (holder, key: string) => {
      const value = holder[key];
      return typeof value === 'object' && value !== null ? (this.proxies.get(value) ?? this.track(value)) : value;
    },
    set: (holder, key: string, value) => {
      if (holder[key] !== value) this.note(holder, key);
      holder[key] = value;
      return true;
    },
    deleteProperty: (holder, key: string) => {
      if (key in holder) this.note(holder, key);
      return delete holder[key];
    },
  };

  constructor(readonly root: Root) {
    this.number(root as Holder);
    this.tracked = this.track(root) as Root;
  }

  private number(holder: Holder): void {
    this.numbers.set(holder, this.originals.push(holder) - 1);
    for (const value of Object.values(holder)) if (typeof value === 'object' && value) this.number(value as Holder);
  }

  private track(holder: object): object {
    const proxy = new Proxy(holder as Holder, this.traps);
    this.proxies.set(holder, proxy).set(proxy, proxy);
    return proxy;
  }

  private note(holder: Holder, key: string | null): void {
    this.writes.push(
      Array.isArray(holder) ? { holder, key: null, was: [...holder] } : { holder, key, was: holder[key as string] },
    );
  }

  /** A place to roll back to. */
  get mark(): number {
    return this.writes.length;
  }

  rollBack(mark: number = 0): void {
    while (this.writes.length > mark) {
      const { holder, key, was } = this.writes.pop() as Write;
      put(holder, key, was);
    }
  }

  /** How the tree differs from its first state. The values are live: serialise them before rolling back. */
  changes(): Change[] {
    const changes: Change[] = [];
    const { writes } = this;
    writes.forEach(({ holder, key, was }, at) => {
      // What is written inside a new object is told with that object.
      const number = this.numbers.get(holder);
      if (number === undefined || writes.findIndex((other) => other.holder === holder && other.key === key) < at)
        return;
      const value = key === null ? holder : holder[key];
      if (value !== was) changes.push(value === undefined ? [number, key] : [number, key, value]);
    });
    return changes;
  }

  /** Puts the tree into the state that `changes` told of. */
  restore(changes: Change[]): void {
    this.rollBack();
    for (const [number, key, value] of changes) {
      const holder = this.originals[number] as Holder;
      this.note(holder, key);
      put(holder, key, value);
    }
  }
}

export interface Remembered<Value> {
  recall(): Value | undefined;
  keep(value: Value): void;
}

/** Something small that one tab leaves for the next to run the table. Play goes on without it if storage is blocked or full. */
export function remembered<Value>(key: string): Remembered<Value> {
  return {
    recall() {
      try {
        return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    keep(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // This tab still has it.
      }
    },
  };
}

import type { BrowserContext, Page } from '@playwright/test';

/** Holds up every write to one store of the database, until the page that it returns is closed. */
export async function holdStore(context: BrowserContext, name: string): Promise<Page> {
  const holder = await context.newPage();
  await holder.goto('/icon.svg');
  await holder.evaluate(
    (held) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('hotsim');
        opening.onsuccess = () => {
          const store = opening.result.transaction(held).objectStore(held);
          const readOn = () => resolve(void (store.count().onsuccess = readOn));
          readOn();
        };
      }),
    name,
  );
  return holder;
}

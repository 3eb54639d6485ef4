import { expect, it } from 'vitest';
import { Journal } from './journal';

const tree = () => ({
  boxes: { a: 1 },
  deck: [1, 2, 3],
  locks: [{ by: 'x' }, { by: 'y' }],
  gone: 1,
});

function scramble(root: ReturnType<typeof tree>) {
  root.boxes.a += 2;
  (root.fresh ??= {}).inner = { deep: 1 };
  root.fresh.inner.deep++;
  root.deck.length = 1;
  root.deck.push(9);
  root.locks[1].by = 'z';
  root.locks.shift();
  delete root.gone;
  return root;
}

it('takes back every kind of write', () => {
  const journal = new Journal(tree());
  scramble(journal.tracked);
  expect(journal.root).toEqual(scramble(tree()));
  journal.rollBack();
  expect(journal.root).toStrictEqual(tree());
});

it('comes to the same state again from its changes', () => {
  const journal = new Journal(tree());
  scramble(journal.tracked);
  const changes = JSON.stringify(journal.changes());
  journal.tracked.boxes.b = 5;
  journal.restore(JSON.parse(changes));
  expect(journal.root).toStrictEqual(scramble(tree()));
});

it('tells the same changes for two ways to one state, and none for a way back', () => {
  const journal = new Journal(tree());
  journal.tracked.boxes.a = 4;
  const direct = journal.changes();
  journal.rollBack();
  journal.tracked.boxes.a = 2;
  journal.tracked.boxes.a = 4;
  expect(journal.changes()).toEqual(direct);
  journal.tracked.boxes.a = 1;
  expect(journal.changes()).toEqual([]);
});

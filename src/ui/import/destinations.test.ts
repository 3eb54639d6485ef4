// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { batchesOf } from '../../import/batches';
import { readNotes } from '../../import/text/notes';
import { laidOut } from './destinations';

it('puts nodes in a square grid when they have too many links to lay out', async () => {
  const { sheets } = readNotes('SANs 1-32: Red 3\nSPUs 1-32: Red 3\nLinks: SANs 1-32');
  const { nodes = [] } = await laidOut(await batchesOf({ source: 'notes', sheets }));
  expect([new Set(nodes.map(({ x }) => x)).size, new Set(nodes.map(({ y }) => y)).size]).toEqual([8, 8]);
});

import { expect, it } from 'vitest';
import { outdated } from './rotation';

const [MINUTE, DAY] = [60_000, 86_400_000];

it('keeps the first, the last ten, each quarter hour of the evening and the end of earlier evenings', () => {
  let kept: number[] = [];
  for (const evening of [0, 7 * DAY, 400 * DAY]) {
    for (let time = evening; time < evening + 180 * MINUTE; time += 10_000) {
      const dropped = outdated([...kept, time]);
      kept = [...kept, time].filter((each) => !dropped.includes(each));
    }
  }
  const lastBefore = (evening: number, minutes: number) => evening + minutes * MINUTE - 10_000;
  const lastTen = Array.from({ length: 10 }, (_, back) => lastBefore(400 * DAY, 180) - back * 10_000);
  const quarters = Array.from({ length: 12 }, (_, quarter) => lastBefore(400 * DAY, 15 * (quarter + 1)));
  expect(kept).toEqual(
    expect.arrayContaining([0, lastBefore(0, 180), lastBefore(7 * DAY, 180), ...lastTen, ...quarters]),
  );
  expect(kept.length).toBeLessThanOrEqual(51);
});

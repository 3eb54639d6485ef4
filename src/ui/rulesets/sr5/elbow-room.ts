import type { Point } from '../../../rulesets/sr5/plan';

/** In pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

const GAP_PX = 2;
/** A caption that went further would seem to name something else. */
const SIDEWAYS = [0, -0.125, 0.125, -0.25, 0.25, -0.375, 0.375, -0.5, 0.5];
const UP_AND_DOWN_PX = [0, 3, -3, 6, -6, 9, -9, 12, -12, 16, -16, 20, -20, 24, -24];
/** A move must free this many square pixels for each pixel that it goes. */
const WORTH = 2;
/** Icons move on, but two captions would stay written over each other. */
const CAPTION_WEIGHT = 4;

function overlap(one: Box, other: Box, gap: number): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) + gap;
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

function covered(box: Box, others: readonly Box[]): number {
  return others.reduce((area, other) => area + overlap(box, other, GAP_PX), 0);
}

function outside(box: Box, room: Box): number {
  return box.width * box.height - overlap(box, room, 0);
}

/** How far to move each caption, so that it stays in the room and clear of the other captions and of what is `fixed`. */
export function elbowRoom(captions: readonly Box[], fixed: readonly Box[], room: Box): Point[] {
  const placed: Box[] = [];
  return captions.map((caption, index) => {
    const reach = {
      x: caption.x - caption.width,
      y: caption.y - 30,
      width: caption.width * 3,
      height: caption.height + 60,
    };
    const near = (boxes: readonly Box[]): Box[] => boxes.filter((box) => overlap(box, reach, 0) > 0);
    // Those still to be placed can step aside in their turn, so they count for less.
    const [settled, others] = [near(placed), near([...fixed, ...captions.slice(index + 1)])];
    let best = { cost: Infinity, x: 0, y: 0 };
    for (const y of UP_AND_DOWN_PX) {
      for (const x of SIDEWAYS.map((share) => Math.round(share * caption.width))) {
        const trouble = WORTH * Math.hypot(x, y);
        if (trouble >= best.cost) continue;
        const box = { ...caption, x: caption.x + x, y: caption.y + y };
        const cost = trouble + covered(box, others) + CAPTION_WEIGHT * (covered(box, settled) + outside(box, room));
        if (cost < best.cost) best = { cost, x, y };
      }
    }
    placed.push({ ...caption, x: caption.x + best.x, y: caption.y + best.y });
    return { x: best.x, y: best.y };
  });
}

import { Cloud, DoorClosed, Eraser, Minus, MousePointer2, Square, Equal, type LucideIcon } from 'lucide-react';
import { crossings } from '../../../rulesets/sr5/geometry';
import { distance, type Plan, type Point } from '../../../rulesets/sr5/plan';
import { addCloud, addDoor, addDoorIn, addGlass, addRoom, addWall, elementAt, erase } from './sketch';

/** Where a finger went down and came up, and how many cells it covers. */
export interface Gesture {
  start: Point;
  end: Point;
  reach: number;
}

export interface Tool {
  name: string;
  icon: LucideIcon;
  hint: string;
  /** Whether a tap is one end of a stroke, which the next tap finishes. */
  byEnds?: boolean;
  /** The plan after a gesture. Left out, the tool draws nothing. */
  draw?(plan: Plan, gesture: Gesture): Plan;
}

export const corner = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function snapped(pen: (plan: Plan, from: Point, to: Point) => Plan): (plan: Plan, gesture: Gesture) => Plan {
  return (plan, { start, end }) => pen(plan, corner(start), corner(end));
}

export const isTap = ({ start, end }: Gesture): boolean => distance(start, end) < 0.5;

export const MOVE: Tool = {
  name: 'Move',
  icon: MousePointer2,
  hint: 'Drag an icon to move it. Tap one to see the sight line.',
};

export const TOOLS: Tool[] = [
  MOVE,
  {
    name: 'Room',
    icon: Square,
    hint: 'Drag from corner to corner, or tap the two.',
    byEnds: true,
    draw: snapped(addRoom),
  },
  {
    name: 'Wall',
    icon: Minus,
    hint: 'Drag a line, or tap its ends. A wall is opaque: −2.',
    byEnds: true,
    draw: snapped(addWall),
  },
  {
    name: 'Glass',
    icon: Equal,
    hint: 'Drag a line or tap its ends, over a wall for a window: −1.',
    byEnds: true,
    draw: snapped(addGlass),
  },
  {
    name: 'Door',
    icon: DoorClosed,
    hint: 'Tap a wall, or drag a line.',
    draw(plan, gesture) {
      if (!isTap(gesture)) return snapped(addDoor)(plan, gesture);
      const wall = elementAt(plan, gesture.end, gesture.reach);
      return wall?.kind === 'wall' ? addDoorIn(plan, wall, gesture.end) : plan;
    },
  },
  {
    name: 'Steam',
    icon: Cloud,
    hint: 'Drag over an area, or tap two corners: −1, and no bar to movement.',
    byEnds: true,
    draw: snapped(addCloud),
  },
  {
    name: 'Erase',
    icon: Eraser,
    hint: 'Tap an element, or drag across several.',
    draw(plan, gesture) {
      const { start, end, reach } = gesture;
      const gone = isTap(gesture)
        ? [elementAt(plan, end, reach)].filter((element) => element !== undefined)
        : crossings(plan.elements, start, end).map(({ element }) => element);
      return erase(plan, gone);
    },
  },
];

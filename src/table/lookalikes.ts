import { dequal } from 'dequal/lite';
import { publicName, type Encounter, type Icon, type Id, type News } from '../engine/encounter';
import type { LogLine } from '../engine/log';
import { iconsWhere } from './icons-where';
import type { Scene } from './scene';

type Open = Pick<Scene, 'id' | 'ruleset' | 'history'>;

interface Numbering {
  id: string;
  encounter: Encounter;
  /** By looks, then by icon. */
  groups: Map<string, Map<Id, number>>;
  numbered: Encounter;
  given: Given;
}

/** The numbers that stand in one encounter, as plain JSON. */
export interface Given {
  id: string;
  groups: [string, [Id, number][]][];
}

function groupsIn({ ruleset, history }: Open, before: Map<string, Iterable<[Id, number]>>): Numbering['groups'] {
  const { encounter } = history.present;
  const alike = new Map<string, Icon[]>();
  for (const icon of iconsWhere(encounter, ({ visibility }) => visibility === 'seen')) {
    const looks = publicName(icon) ?? '';
    if (!alike.get(looks)?.push(icon)) alike.set(looks, [icon]);
  }

  let places: Map<Id, number> | undefined;
  const placeOf = ({ id }: Icon): number => {
    const order = encounter.heldOrder ?? encounter.order;
    places ??= new Map(ruleset.order.rows({ ...encounter, order }).map((row, place) => [row.id, place]));
    return places.get(id) ?? places.size;
  };

  return new Map(
    [...alike].map(([looks, icons]) => {
      const inSight = new Set(icons.map(({ id }) => id));
      const earlier = [...(before.get(looks) ?? [])];
      const numbers = new Map(earlier.filter(([id]) => inSight.has(id)));
      // A number that passed to another icon in one step would make the two seem one.
      const taken = new Set(earlier.map(([, number]) => number));
      // Those that come into sight together are counted down the order, which the players can see.
      const newcomers = icons.filter(({ id }) => !numbers.has(id)).sort((one, other) => placeOf(one) - placeOf(other));
      let number = 0;
      for (const { id } of newcomers) {
        do number++;
        while (taken.has(number));
        numbers.set(id, number);
      }
      return [looks, numbers];
    }),
  );
}

function shownNumber(groups: Numbering['groups'], icon: Icon | undefined): number | null {
  const numbers = icon && groups.get(publicName(icon) ?? '');
  const number = numbers?.get(icon?.id ?? '');
  return numbers && number && (number > 1 || numbers.size > 1) ? number : null;
}

function numberedLine({ icons }: Encounter, groups: Numbering['groups'], { turn, text, seen = {} }: News): News {
  const withNumber = (line: string, [end, id]: [string, Id]): string => {
    const [icon, start] = [icons[id], line.slice(0, Number(end))];
    const number = shownNumber(groups, icon);
    // If its looks have changed since, a number would tell the players that the two are one.
    const isAsTold = icon && start.toLowerCase().endsWith(`${publicName(icon)}`.toLowerCase());
    return number && isAsTold ? `${start} ${number}${line.slice(start.length)}` : line;
  };
  return { turn, text: Object.entries(seen).reduceRight(withNumber, text) };
}

function withNumbers(encounter: Encounter, groups: Numbering['groups']): Encounter {
  const renamed = iconsWhere(encounter, ({ visibility }) => visibility === 'seen').flatMap((icon): [Id, Icon][] => {
    const number = shownNumber(groups, icon);
    return number ? [[icon.id, { ...icon, looks: `${publicName(icon)} ${number}` }]] : [];
  });
  if (renamed.length === 0) return encounter;
  const news = encounter.news.map((line) => numberedLine(encounter, groups, line));
  return { ...encounter, news, icons: { ...encounter.icons, ...Object.fromEntries(renamed) } };
}

/**
 * Numbers the icons that the players see but cannot tell apart: "IC 1", "IC 2". An icon takes the lowest number free
 * as it comes into sight, and keeps it while it stays there. A number from its id or its age would tell of hidden
 * icons, or of which was there first.
 */
export class Lookalikes {
  private last: Numbering | null = null;
  /** For each state that has been shown, so that Undo brings its numbers back. */
  private shown = new WeakMap<Encounter, Numbering['groups']>();

  /** It goes on from the numbers that were kept in `memory`, and keeps its own there. */
  constructor(private readonly memory?: { recall(): Given | undefined; keep(given: Given): void }) {}

  /** Goes back to what is in its memory. */
  forget(): void {
    this.last = null;
    this.shown = new WeakMap();
  }

  /** The encounter with the numbers in its icons' looks. It is only for showing. */
  numbered(open: Open): Encounter {
    return this.follow(open).numbered;
  }

  /** The same for what a log has told the players. */
  numberedLog(open: Open, log: LogLine[]): LogLine[] {
    const { encounter, groups } = this.follow(open);
    return log.map((line) => ({
      ...line,
      publicText: line.publicText && numberedLine(encounter, groups, { ...line, text: line.publicText }).text,
    }));
  }

  numberOf(open: Open, id: Id): number | null {
    const { encounter, groups } = this.follow(open);
    return shownNumber(groups, encounter.icons[id]);
  }

  private follow(open: Open): Numbering {
    const { encounter } = open.history.present;
    const last = this.last?.id === open.id ? this.last : undefined;
    if (last?.encounter === encounter) return last;
    const kept = last ? undefined : this.memory?.recall();
    const found =
      (last && this.shown.get(encounter)) ??
      groupsIn(open, last?.groups ?? new Map(kept?.id === open.id ? kept.groups : []));
    const given: Given = { id: open.id, groups: [...found].map(([looks, numbers]) => [looks, [...numbers]]) };
    const groups = last && dequal(given, last.given) ? last.groups : found;
    if (groups !== last?.groups) this.memory?.keep(given);
    this.shown.set(encounter, groups);
    return (this.last = { id: open.id, encounter, groups, given, numbered: withNumbers(encounter, groups) });
  }
}

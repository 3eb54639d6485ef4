import { MOST_ICONS } from '../../engine/encounter';
import { Unreadable } from '../../saves/format';
import { newSheet, SKILL_GROUPS, squash, type Ratings, type Sheet } from '../sheet';
import { tidy } from './lines';
import { asProgram, sortOf, type Pair } from './pairs';
import { rankOf } from './ranks';
import { Sides } from './sides';

export const TRACKS: Record<string, string> = {
  'Physical damage': 'physical',
  'Stun damage': 'stun',
  'Matrix damage': 'matrix',
  'Edge spent': 'edge',
};
const HOT_SIM_DICE = 4;
/** A line that links two groups of copies makes their product. */
const MOST_LINKS = 20_000;
/** "Host: Renraku Branch" above its ratings. */
export const NODE_TITLE = /^(?:host|node)(?: name)?: (?=[^.]{1,60}$)/i;
const UNNAMED = { character: 'Character', ic: 'IC', agent: 'Agent', sprite: 'Sprite', node: 'Node' };

/** The same for "Night clerks" and "night clerk". */
const spiderKey = (name: string): string => squash(name).replace(/s$/, '');

/** Where the reader stands in a page of notes, and what it has found so far. */
export class Page {
  readonly sheets: Sheet[] = [];
  /** Lines that came before any sheet. */
  readonly unread: string[] = [];
  /** The nodes that each is linked to, as lists of names in words. */
  readonly links = new Map<Sheet, string[]>();
  /** Lines with arrows, and where each was put as unread. */
  readonly chains: { line: string; among: string[] }[] = [];
  /** The latest node of each squashed name. */
  readonly nodes = new Map<string, Sheet>();
  readonly sides = new Sides();
  /** The sheet that the next ratings belong to. */
  current?: Sheet;
  /** The latest character, while only agents and sprites have come since. */
  character?: Sheet;
  /** The node that the next IC stands in. */
  node?: Sheet;
  /** The heading that the lines are under, in lower case: "skills", "dormant ic". */
  section = '';
  /** Under a bare "IC:": the item that the lines belong to, the depth of the first one's bullet, and the latest number. */
  icList?: { last?: Sheet; depth?: number; numbered?: number };
  /** A row with no header is an enemy, unless it or a title says otherwise. */
  listsOpposition = false;
  /** From a "Name:" or "Alias:" line: it names the next sheet. */
  named?: string;
  /** The latest line that could be a title, and the way to take back what was noted of it. */
  private heading?: { line: string; takeBack(): void };
  /** The rank under that title or name, and the lines that it is among until a sheet takes it. */
  private rank?: { line: string; among: string[] };
  /** Spiders that a node has named, whose stats may follow, by `spiderKey`. */
  private readonly spiders = new Map<string, Sheet>();
  private linksMade = 0;
  private readonly fromGroup = new WeakMap<Sheet, Set<string>>();

  get hasHeading(): boolean {
    return this.heading !== undefined;
  }

  /** A title or a name waits for the next sheet. */
  get isTitled(): boolean {
    return this.hasHeading || this.named !== undefined;
  }

  get isUnderIc(): boolean {
    return /\bic$/.test(this.section);
  }

  /** Ratings under a possible title have gone to the sheet before it. */
  doubtHeading(sheet: Sheet): void {
    const line = this.heading?.line ?? '';
    if (/^[\p{L} ]{1,30}(\(?[x×] ?\d+\)?)?$/u.test(line) && (!this.section || this.isUnderIc))
      sheet.doubts.push(`The ratings under “${line}” were counted here. Check that they are no one else’s.`);
  }

  skip(line: string): void {
    (this.current?.unread ?? this.unread).push(line);
  }

  /** Keeps a line that was not understood, and may yet turn out to name what follows. */
  skipHeading(line: string, doubt?: string): void {
    const { unread = this.unread, doubts } = this.current ?? {};
    unread.push(line);
    const isRank = rankOf(line) !== undefined && this.isTitled;
    if (isRank || !this.named) this.rank = isRank ? { line, among: unread } : undefined;
    if (isRank) return;
    if (doubt) doubts?.push(doubt);
    this.sides.takeTitle(line);
    this.heading = {
      line,
      takeBack() {
        unread.splice(unread.lastIndexOf(line), 1);
        if (doubt) doubts?.splice(doubts.lastIndexOf(doubt), 1);
      },
    };
  }

  link(from: Sheet, list: string): void {
    if (!this.links.get(from)?.push(list)) this.links.set(from, [list]);
  }

  forgetHeading(): void {
    this.heading = undefined;
    if (!this.named) this.rank = undefined;
  }

  /** "Bouncer - Throws out unknown icons." is a name and a note. */
  private takeHeading(): [name: string, ...notes: string[]] | undefined {
    if (!this.heading) return undefined;
    const { line, takeBack } = this.heading;
    takeBack();
    const [, name = line, note] = /^(.+?)(?: - |: )(.+\.)$/.exec(line) ?? [];
    return note ? [name, note] : [tidy(line.replace(NODE_TITLE, ''))];
  }

  private takeRank(sheet: Sheet): void {
    if (!this.rank) return;
    const { line, among } = this.rank;
    among.splice(among.lastIndexOf(line), 1);
    sheet.wildCard = rankOf(line);
  }

  add(sheet: Sheet): Sheet {
    if (this.sheets.push(sheet) > MOST_ICONS) throw new Unreadable(`It holds more than ${MOST_ICONS} icons and nodes.`);
    return sheet;
  }

  /** Links each of some nodes to each of some others. */
  join(sources: Sheet[], targets: Sheet[]): void {
    this.linksMade += sources.length * targets.length;
    if (this.linksMade > MOST_LINKS) throw new Unreadable(`It holds more than ${MOST_LINKS} links between nodes.`);
    for (const target of targets) target.after.push(...sources);
  }

  expectSpider(sheet: Sheet): void {
    this.spiders.set(spiderKey(sheet.name), sheet);
  }

  /** The spider that a stat block belongs to: the one of its name or, if it has none, the one just named. */
  private takeSpider(name: string): Sheet | undefined {
    const key = spiderKey(name === UNNAMED.character ? (this.sheets.at(-1)?.name ?? '') : name);
    const spider = this.spiders.get(key);
    this.spiders.delete(key);
    return spider;
  }

  /** Begins a sheet. With no name of its own, it takes the one above it. */
  open(kind: Sheet['kind'], ownName: string = '', given: Partial<Sheet> = {}): Sheet {
    const wanted = ownName || this.named;
    const [name, ...notes] = wanted
      ? [wanted]
      : (this.takeHeading() ?? [kind === 'node' && given.edition === 'SR5' ? 'Host' : UNNAMED[kind]]);
    const spider = kind === 'character' ? this.takeSpider(name) : undefined;
    const sheet = spider ?? this.add(newSheet(kind, name, { notes }));
    spider?.notes.push(...notes);
    if (name !== UNNAMED.character) sheet.name = name;
    Object.assign(sheet, given);
    if (!ownName && kind !== 'node') this.takeRank(sheet);
    this.current = sheet;
    if (kind !== 'agent' && kind !== 'sprite') this.character = kind === 'character' ? sheet : undefined;
    this.named = this.heading = this.rank = this.icList = undefined;
    if (kind === 'node') {
      [this.node, this.section] = [sheet, ''];
      this.nodes.set(squash(name), sheet);
    }
    return sheet;
  }

  /** A node with a Device Rating under an SR5 host is a device in it, and IC below is still the host's. */
  slave(sheet: Sheet, above: Sheet | undefined): void {
    if (sheet.kind === 'node' && sheet !== above && above?.edition === 'SR5' && !sheet.edition)
      sheet.within = this.node = above;
  }

  /** A character keeps the ratings of its commlink or deck apart from its own. */
  deviceRatings(sheet: Sheet): Ratings {
    if (sheet.kind !== 'character') return sheet.ratings;
    return (sheet.devices[0] ??= { name: 'Device', ratings: {} }).ratings;
  }

  rate(sheet: Sheet, pair: Pair, sr5: boolean): void {
    const { label, value, aside, die, dice, signed, dropped } = pair;
    const sort = sortOf(label, sr5);
    const isNumber = /^\d+$/.test(aside);
    // Savage Worlds puts the armour that is part of Toughness in brackets.
    const augmented = isNumber && sort === 'person' && label !== 'Toughness';
    const written = `${label} ${die ?? value} (${aside})`;
    if (aside && !augmented) sheet.notes.push(written);
    const isUnclear = sort === 'person' ? /^[+-]\d+$/.test(aside) : isNumber && sort !== 'program';
    if (augmented ? Number(aside) < value || label === 'Passes' : isUnclear)
      sheet.doubts.push(`“${written}” was taken as ${augmented ? aside : value}.`);
    if (signed) sheet.doubts.push(`“${label} -${value}” was taken as ${value}.`);
    if (dropped)
      sheet.doubts.push(
        `“${label} d${value}${dropped}” was taken as d${value}: give the ${dropped.trim()} as a modifier.`,
      );
    if (dice && label === 'Initiative') sheet.ratings['Initiative dice'] = dice;
    if (dice && label === 'Matrix Initiative') sheet.hotSim ||= dice >= HOT_SIM_DICE;
    // In Savage Worlds, Electronics is one skill.
    const members = die ? undefined : SKILL_GROUPS[label];
    const grouped = this.fromGroup.get(sheet) ?? new Set();
    if (sort === 'program') sheet.programs.push(asProgram(pair));
    else if (TRACKS[label] && sheet.kind === 'node') sheet.unread.push(`${label} ${value}`);
    else if (TRACKS[label]) sheet.damage[TRACKS[label]] = value;
    else if (members) {
      for (const skill of members.filter((each) => !(each in sheet.ratings))) {
        sheet.ratings[skill] = value;
        this.fromGroup.set(sheet, grouped.add(skill));
      }
    } else {
      const ratings = sort === 'device' || sort === 'rating' ? this.deviceRatings(sheet) : sheet.ratings;
      const [before, now] = [ratings[label], augmented ? Number(aside) : value];
      if (before === undefined || grouped.delete(label)) {
        ratings[label] = now;
        if (die) (sheet.dice ??= {})[label] = augmented ? `d${now}` : die;
      } else if (before !== now) sheet.doubts.push(`${label} is given as ${before} and as ${now}: the first is used.`);
    }
  }
}

import { ATTRIBUTES, type Sheet } from '../sheet';
import { items, tidy } from './lines';
import type { Page } from './page';
import { inPerson, scan, sortOf, type Pair, type Scanned } from './pairs';
import { sr4Programs, sr5Programs } from './vocabulary';

const LIST_LABEL =
  /^((active |matrix |running |loaded )?(skills?|programs?|attributes?|stats|ratings)|(complex )?forms?|running|gear|utilities|(matrix )?persona|node|host)?$/i;
export const DEVICE_WORD = /comm?link|deck\b|living persona/i;
/** A character's lists whose numbers are not its ratings. */
const OTHER_LIST =
  /^(gear|equipment|cyberware|bioware|augmentations|weapons?|vehicles|drones|knowledge( skills)?|(dice )?pools?):/i;
/** "Pace: 6; Parry: 4" opens with a rating that has no use here, and not with a name. */
const OTHER_RATING = /(:|^pace|^condition monitor) ?\d+$/i;
const SOFTWARE = /(?<!\p{L})(ice?|agent|sprite)(?!\p{L})/iu;
export const FIGHTS = /Attack|Black|Armor/;
const SR5_WORD = /data ?proc|\bdp\b|sleaze|\bslz\b/i;
/** How many earlier programs count as standing beside a line. It bounds the work on each. */
const NEAREST = 30;

export const isGearSection = ({ section }: Page): boolean => /gear|comm?link|deck|device/.test(section);

/** "Watchdog (IC 4): Attack 4, Armor 2", "Agent 3" and "Hound IC, Rating 5". */
function openSoftware(page: Page, { lead, pairs }: Scanned): Sheet | undefined {
  const word = SOFTWARE.exec(lead);
  const rating = word && /^ ?[:-]? ?(\d+)\)?$/.exec(lead.slice(word.index + word[0].length));
  if (!word || !(rating || pairs[0]?.label === 'Rating')) return undefined;
  const kind = /^i/i.test(word[0]) ? 'ic' : /^a/i.test(word[0]) ? 'agent' : 'sprite';
  const name = tidy(lead.slice(0, word.index));
  return page.open(kind, name.includes('(') || lead.includes('(') || !name ? name : `${name} ${word[0]}`, {
    within: page.node,
    ratings: rating ? { Rating: Number(rating[1]) } : {},
  });
}

/** The sheet that a line's ratings belong to, begun if need be. With none, the line is prose. */
function ownerOf(page: Page, scanned: Scanned, sr5: boolean): Sheet | undefined {
  const { lead, pairs, rest } = scanned;
  const { current } = page;
  const software = openSoftware(page, scanned);
  if (software || !pairs[0]) return software;
  const sorts = pairs.map(({ label }) => sortOf(label, sr5));
  const personal = sorts.includes('person') || sorts.includes('skill');
  const rated = sorts.includes('device') || sorts.includes('rating');
  const named = pairs.map(({ label }) => label);
  const isNode = sorts.includes('device') || (rated && !FIGHTS.test(named.join()));
  const kind = personal ? 'character' : isNode ? 'node' : 'ic';
  const open = (name: string): Sheet => {
    const sheet = page.open(kind, name, sr5 ? { edition: 'SR5' } : {});
    if (kind === 'ic' || (kind === 'character' && /spider/i.test(sheet.name))) sheet.within = page.node;
    return sheet;
  };

  // An SR2 deck goes by its model's name, and lists its persona programs.
  const isSr2Deck = named.includes('MPCP') && !Object.values(ATTRIBUTES).some((label) => named.includes(label));
  const isDevice = rated && !personal && (DEVICE_WORD.test(lead) || isGearSection(page));
  if (current?.kind === 'character' && lead && (isDevice || (isSr2Deck && current.devices.length === 0))) {
    const name = lead.replace(/^(gear|comm?link|cyberdeck|deck): ?/i, '');
    const isFirst = Object.keys(current.devices[0]?.ratings ?? {}).length === 0;
    if (!isFirst) return (current.doubts.push(`It has another device, ${name}: the first is used.`), undefined);
    current.devices = [{ name, ratings: {}, living: /living persona/i.test(lead) }];
    return current;
  }
  const has = ({ label }: Pair): boolean =>
    current !== undefined && (label in current.ratings || label in (current.devices[0]?.ratings ?? {}));
  const repeats = pairs.some((pair, place) => has(pair) && sorts[place] !== 'skill' && sorts[place] !== 'program');
  if (current?.kind === 'character' && !LIST_LABEL.test(lead)) {
    const holdsKit = sorts.includes('device') || (/^gear/i.test(lead) && sorts.includes('program'));
    if (OTHER_LIST.test(`${lead}:`) && !holdsKit) return undefined;
    if (/^(active )?skills?:/i.test(lead) && sorts.includes('skill')) return current;
    if (OTHER_RATING.test(lead) && personal && !repeats) return current;
  }
  if (!LIST_LABEL.test(lead)) {
    const isProse =
      rest.join(' ').length > pairs.length * 30 ||
      (pairs.length < 2 && (rest.length > 0 || kind !== 'node' || sorts[0] !== 'rating'));
    if (isProse) return undefined;
    if ((kind === 'ic' && !rated) || (current?.kind === 'character' && !sorts.includes('person') && personal))
      return current;
    return open(lead);
  }
  if (pairs.length === 1 && sorts[0] === 'program' && /^\p{Ll}+ \p{L}/u.test(rest[0] ?? '')) return undefined;
  if (!current || page.named) return open('');
  const isTitled = rated && page.hasHeading && (pairs.length > 1 || sorts[0] === 'rating');
  const fits = current.kind === 'character' || (!personal && !isTitled);
  if (!fits || repeats) return open(/^(node|host)$/i.test(lead) && !page.hasHeading ? lead : '');
  if (!lead) page.doubtHeading(current);
  return current;
}

/** Whether Attack is an attribute here. With one rating to a line, only the lines that follow can tell. */
function isSr5(page: Page, { lead, pairs }: Scanned, line: string, following: string): boolean {
  const named = pairs.map(({ label }) => label).join();
  const goesOn = LIST_LABEL.test(lead) && !page.hasHeading && !page.named ? page.current?.edition : undefined;
  if (goesOn === 'SR2' || /MPCP|Deception/.test(named)) return false;
  if (goesOn === 'SR5' || SR5_WORD.test(named)) return true;
  if (/Response|Signal|System/.test(named)) return false;
  if (/host/i.test(line) && named.includes('Rating')) return true;
  return !lead && /^(Attack|Rating|Firewall|,)+$/.test(named) && SR5_WORD.test(following);
}

/** A line of labelled numbers. */
export function ratingsLine(page: Page, line: string, following: string): boolean {
  const scanned = scan(line, page.current?.edition === 'SR2' && 'Body' in page.current.ratings ? following : '');
  const named = scanned.pairs.map(({ label }) => label).join();
  const sr5 = isSr5(page, scanned, line, following);
  const before = page.current;
  const sheet = ownerOf(page, scanned, sr5);
  if (!sheet) return false;
  const known = sheet.programs.length;
  const isSoftware = /program|form|running|utilities|persona|comm?link|deck/i.test(`${scanned.lead} ${page.section}`);
  const beside = [
    ...named.split(','),
    ...(/skills?$/i.test(scanned.lead) ? [] : sheet.programs.slice(-NEAREST).map(({ name }) => name)),
  ];
  for (const pair of scanned.pairs) {
    const label = sheet.kind !== 'character' || isSoftware ? pair.label : inPerson(pair.label, beside);
    if (label !== pair.label && sheet.devices.length > 0)
      sheet.doubts.push(`${pair.label} ${pair.value} was not taken as a program.`);
    page.rate(sheet, { ...pair, label }, sr5);
  }
  if (/forms?$/i.test(scanned.lead || page.section)) sheet.complexForms.push(...sheet.programs.splice(known));
  if (named.includes('MPCP')) sheet.edition = 'SR2';
  else if (sr5) sheet.edition = 'SR5';
  else if (/Response|Signal|System/.test(named) || sheet.programs.length > 0) sheet.edition ??= 'SR4';
  const rest = scanned.rest.filter((words) => !/^(running|with|w)$/i.test(words));
  if (sheet === before && / d?\d+$/.test(scanned.lead)) rest.unshift(scanned.lead);
  if (rest.length > 0) sheet.unread.push(`${rest.join(', ')} (in “${line}”)`);
  page.forgetHeading();
  return true;
}

/** SR4 programs with one rating for all, or none: "Programs (rating 4): Analyze, Armor, Attack". */
export function programsLine(page: Page, line: string): boolean {
  const { current } = page;
  if (!current || current.edition === 'SR5' || !/^programs?\b/i.test(line)) return false;
  const shared = /(?:\b(?:all|at|rating|rated|r) ?)+(\d+)|^programs? ?\((\d+)\)/i.exec(line);
  const list = line.replace(shared?.[0] ?? '', '');
  const names = sr4Programs.all(list);
  const isSr4 = current.edition === 'SR4' || shared || names.some((name) => !sr5Programs.term(name));
  if (names.length === 0 || /\d/.test(list) || !isSr4) return false;
  const rating = shared ? Number(shared[1] ?? shared[2]) : undefined;
  current.programs.push(...names.map((name) => ({ name, rating })));
  current.edition ??= 'SR4';
  current.notes.push(line);
  return true;
}

/** An SR5 character's gear, where unrated programs lie among the accessories. */
export function gearLine(page: Page, line: string): boolean {
  const { current } = page;
  const [, label = '', list = line] = /^((?:cyber)?programs?|gear|(?:cyber)?deck): ?(.*)$/i.exec(line) ?? [];
  if (current?.kind !== 'character' || !(label || isGearSection(page) || /program/.test(page.section))) return false;
  if (scan(list).pairs.length > 0) return false;
  const [model = '', ...rest] = items(list.replace(/ (w\/|with) ?| - /gi, ','));
  const isDeck = /deck\b/i.test(`${label} ${model}`) || /deck/.test(page.section);
  const programs = [model, ...rest].flatMap((item) => sr5Programs.term(item) ?? []);
  if (!isDeck && programs.length === 0) return false;
  if (isDeck && !sr5Programs.term(model) && current.devices.length === 0)
    current.devices.push({ name: model, ratings: {} });
  current.programs.push(...programs.map((name) => ({ name })));
  current.edition ??= 'SR5';
  current.notes.push(line);
  return true;
}

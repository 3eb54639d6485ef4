import { ATTRIBUTES, type Sheet } from '../sheet';
import { countLast, groupIn, timesIn } from './counts';
import { subjectOf, tidy } from './lines';
import type { Page } from './page';
import { isPersonal, scan, sortOf, type Pair, type Scanned } from './pairs';
import { isSentence } from './prose';
import { spelledOut } from './spelling';

export const LIST_LABEL =
  /^((active |matrix |running |loaded )?(skills?|programs?|attributes?|stats|ratings)|(complex )?forms?|running|gear|utilities|(matrix )?persona|node|host)?$/i;
export const DEVICE_WORD = /comm?link|deck\b|living persona/i;
export const FIGHTS = /Attack|Black|Armor/;
/** A character's lists whose numbers are not its ratings. */
const OTHER_LIST =
  /^(gear|equipment|cyberware|bioware|augmentations|weapons?|vehicles|drones|knowledge( skills)?|(dice )?pools?):/i;
/** "Pace: 6; Parry: 4" opens with a rating that has no use here, and not with a name. */
const OTHER_RATING =
  /\b(pace|size|age|karma|nuyen|cred|notoriety|monitor|physical|stun|limits?|composure|movement|reflexes|reach|defen[cs]e|dodge|soak|perception|memory|intentions|carry|wounds|bennies|height|weight):? ?\d+$/i;
/** "Guard: 2" and "Guard x2". */
const COUNTED = /^([^:]+?)(?::| \(?[x×]) ?(\d+)\)?$/i;
const SOFTWARE = /(?<!\p{L})(ice?|agent|sprite)(?!\p{L})/iu;
const IC_NAME = /\bic( ?\(.*| [x×] ?\d+)?$/i;
const NODE_WORD = /device|node|host|system|server|nexus|\bdr\b/i;
const LIST_WORD =
  /program|skill|form|running|loaded|software|suite|gear|comm?link|deck|common|hacking|cracking|electronics/i;
const UNDER_NODE = /^\W*(ice?|spiders?|links?)\b/i;
const CONDITION =
  /^(?:(?:when|if|while|during|once) [^:(]{1,40}|(?:(?:on|in|under|after) (?:\w+ )?|active |passive )?(?:alert(?:ed)?|lockdown)|(?:on|in) (?:alarm|vr|ar|(?:hot|cold).?sim))(?: ?[:(]| - |$)/i;

export const isGearSection = ({ section }: Page): boolean => /gear|comm?link|deck|device/.test(section);

/** Ratings that hold only at times, "On alert: Firewall 8", are neither the sheet's own nor another sheet. */
export function conditionLine(page: Page, line: string, above: string): boolean {
  const { current } = page;
  if (!current || !/\d/.test(line)) return false;
  const isUnder = !/\d/.test(above) && CONDITION.test(above) && !scan(spelledOut(line)).lead;
  if (!isUnder && !CONDITION.test(line)) return false;
  page.skip(line);
  page.forgetHeading();
  if (scan(spelledOut(line)).pairs.length > 0)
    current.doubts.push(`“${isUnder ? `${above} ` : ''}${line}” holds only at times, so it is only a note.`);
  return true;
}

function repeats(sheet: Sheet, pairs: Pair[], sr5: boolean): boolean {
  const has = (label: string): boolean => label in sheet.ratings || label in (sheet.devices[0]?.ratings ?? {});
  return pairs.some(({ label }) => has(label) && !['skill', 'program'].includes(sortOf(label, sr5)));
}

/** An agent or a sprite is often one line in its owner's block, which then goes on. */
export function backToCharacter(page: Page, line: string): void {
  const { current, character } = page;
  if (!character || !current || !['agent', 'sprite'].includes(current.kind) || page.hasHeading || page.named) return;
  const { lead, pairs } = scan(line);
  const lacksPrograms = character.devices.length > 0 && character.programs.length === 0;
  const goesOn = /^programs?\b/i.test(line)
    ? lacksPrograms || current.programs.length > 0
    : DEVICE_WORD.test(lead)
      ? character.devices.length === 0
      : pairs.some(({ label }) => isPersonal(label)) && LIST_LABEL.test(lead) && !repeats(character, pairs, false);
  if (!goesOn) return;
  character.doubts.push(`“${line}” stands under ${current.name}, but was counted here.`);
  page.current = character;
}

/** "Watchdog (IC 4): Attack 4, Armor 2", "Agent 3" and "Hound IC, Rating 5". */
function openSoftware(page: Page, { lead: written, pairs }: Scanned): Sheet | undefined {
  const { name: lead, count } = timesIn(written) ?? { name: written };
  const word = SOFTWARE.exec(lead);
  const rating = word && /^ ?[:-]? ?\(?r?(\d+)\)?$/i.exec(lead.slice(word.index + word[0].length));
  if (!word || !(rating || pairs[0]?.label === 'Rating')) return undefined;
  const isInName = !rating && /^ \p{L}/u.test(lead.slice(word.index + word[0].length));
  // Neither "Agent 47: Body 5" nor "Black Ice Lounge" is software.
  if (pairs.some(({ label }) => label === 'Body') || (isInName && /^ice$/i.test(word[0]))) return undefined;
  const kind = /^i/i.test(word[0]) ? 'ic' : /^a/i.test(word[0]) ? 'agent' : 'sprite';
  const name = tidy(lead.slice(0, word.index));
  const short = lead.includes('(') || !name ? name : `${name} ${word[0]}`;
  return page.open(kind, isInName && !lead.includes('(') ? lead : short, {
    within: page.node,
    count,
    ratings: rating ? { Rating: Number(rating[1]) } : {},
  });
}

/** A line of programs alone that is no more of the block above: "Hound 4: Attack 4", "Hound IC: Attack 4". */
function openNextIc(page: Page, line: string, { lead, pairs }: Scanned): Sheet | undefined {
  const { current } = page;
  if (current?.kind === 'character' || LIST_WORD.test(lead) || !line.startsWith(`${lead}:`)) return undefined;
  const { name: whole, count } = timesIn(lead) ?? { name: lead };
  const fights = pairs.some(({ label }) => FIGHTS.test(label));
  const [, name = whole, rating] = (fights && /^(\D+) \(?r?(\d+)\)?$/i.exec(whole)) || [];
  // No IC has a program twice.
  const isRepeat =
    current?.kind === 'ic' && pairs.some(({ label }) => current.programs.some((has) => has.name === label));
  if (!rating && !isRepeat && !IC_NAME.test(name)) return undefined;
  return page.open('ic', name, {
    within: page.node,
    count,
    ...(rating && {
      ratings: { Rating: Number(rating) },
      doubts: [`The ${rating} in “${lead}” was taken as its rating.`],
    }),
  });
}

/** Whether a line in a character's block, led by a name, is its commlink or deck. */
function isDevice(page: Page, character: Sheet, { lead, pairs }: Scanned, sr5: boolean): boolean {
  const named = pairs.map(({ label }) => label);
  // An SR2 deck goes by its model's name, and lists its persona programs.
  if (named.includes('MPCP') && character.devices.length === 0)
    return !Object.values(ATTRIBUTES).some((label) => named.includes(label));
  if (named.some((label) => isPersonal(label) && label !== 'Matrix damage')) return false;
  const sorts = named.map((label) => sortOf(label, sr5));
  if (sorts.includes('device')) return DEVICE_WORD.test(lead) || isGearSection(page);
  // In "Gear: Commlink, Fake SIN (Rating 4)" the rating is the last item's.
  const item = OTHER_LIST.test(lead) ? (lead.split(',').at(-1) ?? '') : lead;
  return sorts.includes('rating') && (DEVICE_WORD.test(item) || (isGearSection(page) && page.section !== 'gear'));
}

function withDevice(character: Sheet, lead: string): Sheet | undefined {
  const name = lead.replace(/^(gear|comm?link|cyberdeck|deck): ?/i, '');
  const isFirst = Object.keys(character.devices[0]?.ratings ?? {}).length === 0;
  if (!isFirst) return (character.doubts.push(`It has another device, ${name}: the first is used.`), undefined);
  character.devices = [{ name, ratings: {}, living: /living persona/i.test(lead) }];
  return character;
}

/** The sheet that a line's ratings belong to, begun if need be. With none, the line is prose. */
export function ownerOf(
  page: Page,
  line: string,
  following: string,
  scanned: Scanned,
  sr5: boolean,
): Sheet | undefined {
  const { lead, pairs, rest } = scanned;
  const { current } = page;
  const software = openSoftware(page, scanned);
  if (software || !pairs[0]) return software;
  const character = current?.kind === 'character' ? current : undefined;
  const isOwnDevice =
    character &&
    lead &&
    (isDevice(page, character, scanned, sr5) || (page.section === 'gear' && /device rating/i.test(line)));
  if (isOwnDevice) return withDevice(character, lead);

  const sorts = pairs.map(({ label }) => sortOf(label, sr5));
  const personal = pairs.some(({ label }) => isPersonal(label));
  const rated = sorts.includes('device') || sorts.includes('rating');
  const isNode = sorts.includes('device') || (rated && !FIGHTS.test(pairs.map(({ label }) => label).join()));
  const kind = personal ? 'character' : isNode ? 'node' : 'ic';
  const open = (name: string): Sheet => {
    const sheet = page.open(kind, name, sr5 ? { edition: 'SR5' } : {});
    // In Savage Worlds, IC has skills and attributes.
    if (kind === 'character' && IC_NAME.test(sheet.name)) [sheet.kind, page.character] = ['ic', undefined];
    if (sheet.kind === 'ic' || (kind === 'character' && /spider/i.test(sheet.name))) sheet.within ??= page.node;
    return sheet;
  };

  // With no name of its own, a line goes on with the block above: "Hacking 5 for hosts".
  const isInBlock = LIST_LABEL.test(lead) && (character || page.named || (page.hasHeading && !line.endsWith('.')));
  if (personal && !isInBlock && isSentence(line, scanned)) return undefined;

  if (LIST_LABEL.test(lead)) {
    if (current && !page.isTitled && pairs.every(({ label }) => label === 'Matrix damage')) return current;
    if (pairs.length === 1 && sorts[0] === 'program' && /^\p{Ll}+ \p{L}/u.test(rest[0] ?? '')) return undefined;
    if (!current || page.named) return open('');
    const isIndented = current === page.icList?.last && current.name !== 'IC' && !page.hasHeading;
    if (isIndented && !personal && !sorts.includes('device')) return current;
    const isTitled = rated && page.hasHeading && (pairs.length > 1 || sorts[0] === 'rating');
    const isSameIc = current.kind === 'ic' && !page.hasHeading && Object.keys(current.ratings).some(isPersonal);
    const fits = character || isSameIc || (!personal && !isTitled);
    if (!fits || repeats(current, pairs, sr5)) return open(/^(node|host)$/i.test(lead) && !page.hasHeading ? lead : '');
    if (!lead) page.doubtHeading(current);
    return current;
  }

  // Any gear has a rating: "Fake SIN (Rating 4)".
  const mayBeGear = sorts.every((sort) => sort === 'rating') && !NODE_WORD.test(line) && !UNDER_NODE.test(following);
  if (character) {
    const holdsKit = sorts.includes('device') || (/^gear/i.test(lead) && sorts.includes('program'));
    if (OTHER_LIST.test(`${lead}:`) && !holdsKit) return undefined;
    if (mayBeGear && (isGearSection(page) || !page.node) && !/: ?rating/i.test(line)) return undefined;
    if (/^(active )?skills?:/i.test(lead) && sorts.includes('skill')) return character;
    // In "Pistols: 4, Edge: 3" every label has a colon. Only an initiative makes the first a name and a count.
    const isUnknown =
      /: ?\d+$/.test(lead) && /: ?\d.*: ?d?\d/.test(line) && !pairs.some(({ label }) => label === 'Initiative');
    if ((OTHER_RATING.test(lead) || isUnknown) && personal && !repeats(character, pairs, sr5)) {
      if (!OTHER_RATING.test(lead))
        character.doubts.push(`“${line}” was counted here. Check that it is no one else’s.`);
      return character;
    }
  }
  const nextIc = kind === 'ic' && !rated && openNextIc(page, line, scanned);
  if (nextIc) return nextIc;
  const [, group, copies] =
    (sorts.includes('person') && !OTHER_RATING.test(lead) && COUNTED.exec(countLast(lead))) || [];
  const isGroup = group || (sorts.includes('person') && groupIn(lead));
  const isSavageHost = pairs[0].label === 'Firewall' && /\bhost\)?$/i.test(lead);
  const isSavageIc = pairs[0].die && IC_NAME.test(lead);
  const isProse =
    rest.join(' ').length > pairs.length * 30 ||
    (pairs.length < 2 && !isSavageIc && (rest.length > 0 || !(sorts[0] === 'rating' || isSavageHost || isGroup)));
  if (isProse) return undefined;
  if ((kind === 'ic' && !rated) || (character && !sorts.includes('person') && personal && !isSavageIc)) {
    // "Defense 9, Attack 4" opens with a rating, and not with a name.
    const isList = LIST_WORD.test(lead) || (/\d$/.test(lead) && !line.startsWith(`${lead}:`));
    if (!isList) current?.doubts.push(`“${line}” was counted here. Check that it is no one else’s.`);
    return current;
  }
  const sheet = open(group ? `${group} x${copies}` : subjectOf(lead));
  if (group && lead.includes(':')) sheet.doubts.push(`The ${copies} in “${lead}” was taken as how many there are.`);
  if (mayBeGear) sheet.doubts.push('Only a rating is given, and it was taken for a node. If it is gear, leave it out.');
  return sheet;
}

/** A device's ratings with Matrix damage may be a decker's, a node's or an IC's. */
export function doubtDamagedDevice({ kind, ratings, damage, doubts }: Sheet): void {
  if (kind === 'character' && 'matrix' in damage && Object.keys(ratings).length === 0)
    doubts.push('Its Matrix damage made it a character. If it is a node or IC, take that out of the text.');
}

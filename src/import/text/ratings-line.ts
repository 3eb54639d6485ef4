import { items } from './lines';
import { isGearSection, LIST_LABEL, ownerOf } from './owner';
import type { Page } from './page';
import { inPerson, isDefence, scan, type Scanned } from './pairs';
import { sr4Programs, sr5Programs } from './vocabulary';

const SR5_WORD = /data ?proc|\bdp\b|sleaze|\bslz\b/i;
const SR4_LABEL = /Response|Signal|System/;
/** How many earlier programs count as standing beside a line. It bounds the work on each. */
const NEAREST = 30;

/** Whether Attack is an attribute here. With one rating to a line, only the lines that follow can tell. */
function isSr5(page: Page, { lead, pairs }: Scanned, line: string, following: string): boolean {
  const named = pairs.map(({ label }) => label).join();
  const goesOn = LIST_LABEL.test(lead) && !page.hasHeading && !page.named ? page.current?.edition : undefined;
  if (goesOn === 'SR2' || /MPCP|Deception/.test(named)) return false;
  if (goesOn === 'SR5' || SR5_WORD.test(named)) return true;
  if (SR4_LABEL.test(named)) return false;
  if (/host/i.test(line) && named.includes('Rating')) return true;
  return !lead && /^(Attack|Rating|Firewall|,)+$/.test(named) && SR5_WORD.test(following);
}

/** A line of labelled numbers. */
export function ratingsLine(page: Page, line: string, following: string): boolean {
  const scanned = scan(line, page.current?.edition === 'SR2' && 'Body' in page.current.ratings ? following : '');
  const named = scanned.pairs.map(({ label }) => label).join();
  const sr5 = isSr5(page, scanned, line, following);
  const { current: before, node } = page;
  const sheet = ownerOf(page, line, following, scanned, sr5);
  if (!sheet) return false;
  const known = sheet.programs.length;
  const isSoftware = /program|form|running|utilities|persona|comm?link|deck/i.test(`${scanned.lead} ${page.section}`);
  const beside = [
    ...new Set(named.split(',')),
    ...(sheet.devices.length > 0
      ? []
      : [scanned.lead, ...scanned.rest].filter((words) => isDefence(words) && /\d/.test(words)).slice(0, 1)),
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
  else if (SR4_LABEL.test(named) || sheet.programs.length > 0) sheet.edition ??= 'SR4';
  if (sheet !== before && /device rating|\bdr\b/i.test(line)) page.slave(sheet, node);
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

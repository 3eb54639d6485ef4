import { oldestFirst, type Encounter } from '../engine/encounter';
import type { LogLine } from '../engine/log';
import { boxesText, type Monitor, type Ruleset } from '../engine/ruleset';
import { playersView } from '../table/players-view';
import { statesAlone } from '../table/states';
import { conditionOf } from './condition';

/** Words that Markdown will show as they are, on one line. */
function literal(words: string): string {
  return words
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$@]|^[-+=]|(?<=^\d{1,9})[.)]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

function story(lines: { turn: number; text: string }[], turnName: string): string[] {
  return lines.flatMap(({ turn, text }, place) => {
    const heading = `\n## ${turn === 0 ? 'Out of combat' : `${turnName} ${turn}`}\n`;
    return [...(turn === lines[place - 1]?.turn ? [] : [heading]), `- ${literal(text)}`];
  });
}

function standing(name: string, monitors: Monitor[], states: string[], condition: string = ''): string {
  const marks = monitors
    .filter(({ filled }) => filled > 0)
    .map((monitor) => `${monitor.label} ${boxesText(monitor)}${monitor.style === 'points' ? ' spent' : ''}`);
  const health = marks.join(', ') || condition || 'Unharmed';
  return `- ${literal(`${name}: ${health}${states.length > 0 ? ` (${states.join(', ')})` : ''}`)}`;
}

function recap(title: string, lines: string[], standings: string[]): string {
  const ending = standings.length > 0 ? ['\n## How it stands\n', ...standings] : [];
  return `${[`# ${literal(title)}`, ...lines, ...ending].join('\n')}\n`;
}

/** Every line of the log, and every icon's state. */
export function gmRecap(ruleset: Ruleset, encounter: Encounter, log: LogLine[]): string {
  const notes = encounter.notes.split(/[\r\n]+/).filter((line) => line.trim());
  const standings = oldestFirst(encounter.icons).map((icon) =>
    standing(
      icon.name,
      ruleset.monitors(encounter, icon.id),
      statesAlone(ruleset, encounter, icon).map(({ label }) => label),
    ),
  );
  return recap(
    encounter.title,
    [...notes.map((line) => `\n${literal(line)}`), ...story(log, ruleset.turnName)],
    standings,
  );
}

/** Only what the board has told the players. */
export function playersRecap(ruleset: Ruleset, encounter: Encounter, log: LogLine[]): string {
  const { title, rows } = playersView(ruleset, encounter);
  const told = log.flatMap(({ turn, publicText }) => (publicText === null ? [] : { turn, text: publicText }));
  const standings = rows.map((row) =>
    standing(
      row.name,
      row.monitors,
      row.states.map(({ label }) => label),
      conditionOf(row),
    ),
  );
  return recap(title, story(told, ruleset.turnName), standings);
}

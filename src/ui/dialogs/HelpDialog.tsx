import type { ReactElement } from 'react';
import { cardOf } from '../../rulesets/cards';
import { useRuleset } from '../../store/hooks';
import type { SHORTCUTS } from '../dashboard/shortcuts';
import type { TOOL_SHORTCUTS } from '../dashboard/tool-commands';
import { Dialog } from '../kit/Dialog';
import { useHelp } from '../rulesets/handbook';

const BASICS: [string, string][] = [
  ['Initiative', 'The app rolls for NPCs. Where a player’s row shows ?, tap it and then the number that they call.'],
  ['Act', 'Tap an action, its target, and each result that a player calls. Next ends the phase.'],
  ['A dashed action', 'The rules refuse it just now. Tap it to see why, or to allow it anyway.'],
  ['Out of turn', 'Select the icon and tap Act now.'],
  ['Damage by hand', 'Tap a monitor, then the last box to fill.'],
  ['The board', 'Enemies start hidden, and the eye reveals one. The Board tab shows what the players see.'],
  ['End the fight', 'End combat is under Time.'],
];

const PROMPT_KEYS: [string, string][] = [
  ['1 to 9', 'Take that action, or pick that choice, counting from the left'],
  ['Digits', 'Give a result, a rating or a monitor’s last box; Enter sends one that could go on, such as 1'],
  ['G, R', 'At a roll: mark a glitch; let the app roll'],
  ['P', 'Let the IC play'],
  ['Arrows', 'Change the focused monitor'],
];
const KEYS: Record<keyof typeof SHORTCUTS | keyof typeof TOOL_SHORTCUTS, string> = {
  N: 'Next',
  'Ctrl+Z, U': 'Undo',
  'Ctrl+Shift+Z, Ctrl+Y': 'Redo',
  Escape: 'Cancel the prompt, or select nothing',
  I: 'Enter the next missing initiative',
  M: 'More actions',
  A: 'Add an icon or a node',
  Q: 'Quick add',
  T: 'Time and clocks',
  B: 'Blank the board, or show it again',
  'Ctrl+K, /': 'Command palette: act, add, inspect or mark damage, by name',
  '?': 'Help',
};

function Entries({ entries }: { entries: [string, string][] }): ReactElement {
  return (
    <dl className="mb-4 grid grid-cols-[minmax(0,11rem)_1fr] gap-x-3 gap-y-1.5">
      {entries.map(([term, meaning], index) => (
        <div key={index} className="contents">
          <dt className="font-semibold">{term}</dt>
          <dd className="text-dim">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HelpDialog(): ReactElement {
  const { id, iconActions, nodeActions, tableActions } = useRuleset();
  const help = useHelp();
  const card = cardOf(id);
  return (
    <Dialog title="Help" width="wide">
      <h3 className="heading mb-2">Running a fight</h3>
      <Entries entries={BASICS} />
      <h3 className="heading mb-2">Keys</h3>
      <Entries entries={[...PROMPT_KEYS, ...Object.entries(KEYS)]} />
      <h3 className="heading mb-2">{card?.name}</h3>
      <Entries
        entries={[...iconActions, ...nodeActions, ...tableActions].map(({ name }) => [name, help[name] ?? ''])}
      />
      <p className="text-xs text-dim">Rules: {card?.credit}</p>
    </Dialog>
  );
}

import { Command } from 'cmdk';
import { useMemo, useState, type ReactElement } from 'react';
import { offers } from '../../engine/actions';
import type { Id, Thing } from '../../engine/encounter';
import type { Handbook } from '../../engine/handbook';
import { painted } from '../../store/after-paint';
import { useRuleset } from '../../store/hooks';
import { currentSession, dispatch } from '../../store/session';
import { select, toggleBlank, useView } from '../../store/view';
import { dockActor, next } from '../dashboard/commands';
import { openAdd, openBoard, openForecast, openPairing } from '../dashboard/tool-commands';
import { Dialog } from '../kit/Dialog';
import { closeDialog, openDialog } from '../kit/dialogs';
import { dropInIcon, dropInNode } from '../library/drop-in';
import { MonitorDialog } from '../order/MonitorDialog';
import { visibilityOrder } from '../order/things';
import { useHandbook } from '../rulesets/handbook';
import { usePanels, type MenuEntry as Entry } from '../rulesets/panels';
import { MENU } from './menu';
import { takePreset } from './take-preset';

const MOST_SHOWN = 40;

/** The inspector is the last stop of Tab, behind every row and node, so the focus is taken there. */
function inspect(id: Id): void {
  select(id);
  void painted().then(() => document.getElementById('inspected')?.focus());
}

function presets({ iconPresets = [], nodePresets = [] }: Partial<Handbook> = {}): Entry[] {
  return [
    ...iconPresets.map((preset): Entry => [`Add ${preset.name}`, () => takePreset(preset, dropInIcon)]),
    ...nodePresets.map((preset): Entry => [`Add ${preset.name}`, () => takePreset(preset, dropInNode)]),
  ];
}

function entries(handbook: Handbook | undefined, ownMenu: Entry[] = []): Entry[] {
  const { ruleset, history } = currentSession();
  const { encounter } = history.present;
  const actor = encounter.icons[dockActor(ruleset, encounter, useView.getState()) ?? ''];
  const actions = (id: Id | null, prefix: string): Entry[] =>
    offers(ruleset, encounter, id).map(({ name }) => [
      prefix + name,
      () => dispatch({ type: 'act', action: name, actor: id }),
    ]);
  const monitors = ({ id, name }: Thing<unknown>): Entry[] =>
    ruleset.monitors(encounter, id).map((monitor) => {
      const title = `${name} ${monitor.label}`;
      const fill = (boxes: number): void => void dispatch({ type: 'fill', owner: id, track: monitor.track, boxes });
      return [`Mark ${title}`, () => openDialog(<MonitorDialog name={title} monitor={monitor} onFill={fill} />)];
    });
  const about = ({ id, name, visibility }: Thing<unknown>): Entry[] => [
    [`Inspect ${name}`, () => inspect(id)],
    visibility === 'hidden'
      ? [`Reveal ${name}`, () => dispatch(visibilityOrder(id, name, id in encounter.nodes ? 'known' : 'seen'))]
      : [`Hide ${name}`, () => dispatch(visibilityOrder(id, name, 'hidden'))],
    id in encounter.icons
      ? [`Act now as ${name}`, () => useView.setState({ actingAs: id })]
      : [`Add to ${name}`, () => (select(id), openAdd())],
  ];
  const things = [...Object.values(encounter.icons), ...Object.values(encounter.nodes)];
  const endCombat: Entry = ['End combat', () => dispatch({ type: 'end-combat' })];
  return [
    ...(actor ? actions(actor.id, `${actor.name}: `) : []),
    ...actions(null, ''),
    ['Next', next],
    ['Undo', () => dispatch({ type: 'undo' })],
    ['Redo', () => dispatch({ type: 'redo' })],
    ...(encounter.combatSince === null ? [] : [endCombat]),
    ['Add an icon or a node', openAdd],
    ['Open board', openBoard],
    ['Blank the board', toggleBlank],
    ['Pair a device', openPairing],
    ['Simulate', openForecast],
    ...MENU,
    ...ownMenu,
    ...things.flatMap(about),
    ...presets(handbook),
    ...things.flatMap(monitors),
  ];
}

/** Those that have each word whole come first, or Gatekeeper would stand in the way of Gate. */
function matching(all: Entry[], search: string): Entry[] {
  const words = search.toLowerCase().split(' ').filter(Boolean);
  const found = all.filter(([label]) => words.every((word) => label.toLowerCase().includes(word)));
  const isWhole = ([label]: Entry): boolean => words.every((word) => label.toLowerCase().split(/:? /).includes(word));
  return [...found.filter(isWhole), ...found.filter((entry) => !isWhole(entry))];
}

export function Palette(): ReactElement {
  const handbook = useHandbook();
  const ownMenu = usePanels(useRuleset().id)?.menu;
  const all = useMemo(() => entries(handbook, ownMenu), [handbook, ownMenu]);
  const [search, setSearch] = useState('');
  // Filtered here, since the list would otherwise draw every entry of a large encounter.
  const found = matching(all, search).slice(0, MOST_SHOWN);
  return (
    <Dialog title="Command palette">
      <Command label="Search commands" shouldFilter={false}>
        <Command.Input
          data-autofocus
          className="input mb-2 min-h-11 w-full"
          placeholder="An action, a name, a monitor, something to add…"
          value={search}
          onValueChange={setSearch}
        />
        <p role="status" className="px-2 text-dim">
          {found.length === 0 && 'Nothing has all of those words.'}
        </p>
        <Command.List className="h-80 overflow-y-auto">
          {found.map(([label, run], index) => (
            <Command.Item
              key={`${index} ${label}`}
              value={`${index} ${label}`}
              className="flex min-h-control cursor-pointer items-center rounded px-2 aria-selected:bg-accent/15"
              onSelect={() => (closeDialog(), run())}
            >
              {label}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import { offers, type Offer } from '../../engine/actions';
import { combatTurn, type Encounter } from '../../engine/encounter';
import type { Ruleset, Tone } from '../../engine/ruleset';
import { useSaving } from '../../store/autosave';
import { useDerived } from '../../store/hooks';
import { builtIn, gives, useSession } from '../../store/session';
import { Guard } from '../kit/Guard';
import { House } from '../kit/pictures';
import { useHelp } from '../rulesets/handbook';
import { openSettings } from './commands';
import { fromRest } from './from-rest';

const Tools = fromRest('Tools');

function phaseOf(encounter: Encounter, { turnName, order }: Ruleset): { turn: string; phase: string } {
  const number = combatTurn(encounter);
  return number === 0
    ? { turn: 'No combat', phase: '' }
    : { turn: `${turnName} ${number}`, phase: order.phase(encounter, order.actor(encounter)) };
}

function Phase(): ReactElement {
  const { turn, phase } = useDerived(phaseOf);
  return (
    <p className="shrink-0 px-2 font-display text-base font-semibold whitespace-nowrap">
      {turn} <span className="ml-1 text-accent">{phase}</span>
    </p>
  );
}

function alertOf(encounter: Encounter, ruleset: Ruleset): { label: string; tone: Tone; actions: Offer[] } {
  return {
    ...ruleset.alert(encounter, false),
    actions: offers(ruleset, encounter, null).filter(({ prominent }) => prominent),
  };
}

function Alert(): ReactElement {
  const help = useHelp();
  const { label, tone, actions } = useDerived(alertOf);
  return (
    <div
      role="group"
      aria-label="GM actions"
      className="flex min-w-0 flex-1 items-center gap-1 overflow-x-auto [scrollbar-width:none] max-lg:order-last max-lg:basis-full"
    >
      <span className="tag mr-1 shrink-0 font-display" data-tone={tone}>
        {label}
      </span>
      {actions.map(({ name, hindrance }) => (
        <button
          key={name}
          className="btn text-xs"
          title={hindrance ?? help[name]}
          {...gives({ type: 'act', action: name, actor: null })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

function Saved(): ReactElement {
  const { saved, fault } = useSaving();
  // It changes as a button goes down, so that the top bar need not be drawn again when the button is let go.
  const isPressed = useSession((sessions) => {
    const foreseen = sessions.foreseen?.held && builtIn(sessions)?.history.present;
    return !!foreseen && foreseen !== sessions.session?.history.present;
  });
  return (
    <span className={`block text-[11px] ${fault ? 'text-danger' : 'text-dim'}`}>
      {fault ? 'Not saved' : saved && !isPressed ? 'Saved' : 'Saving'}
    </span>
  );
}

export function TopBar(): ReactElement {
  const title = useDerived((encounter) => encounter.title);
  return (
    <header className="flex h-full items-center gap-x-1 px-1.5 max-lg:flex-wrap">
      <a href="#/" aria-label="Home" title="Home" className="btn btn-quiet">
        <House size={17} />
      </a>
      <h1 className="w-28 min-w-0 shrink-0 xl:w-40 max-lg:flex-1">
        <button
          className="block min-h-control w-full rounded text-left leading-tight"
          title="Rename, and settings"
          onClick={openSettings}
        >
          <span className="block truncate font-semibold">{title}</span>
          <Saved />
        </button>
      </h1>
      <Phase />
      <Alert />

      <div className="flex shrink-0 gap-1">
        <Guard name="Undo and the menu">
          <Tools />
        </Guard>
      </div>
    </header>
  );
}

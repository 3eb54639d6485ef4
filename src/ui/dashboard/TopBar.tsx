import { House, Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { offers, type Offer } from '../../engine/actions';
import { combatTurn, type Encounter } from '../../engine/encounter';
import type { Ruleset, Tone } from '../../engine/ruleset';
import { useSaving } from '../../store/autosave';
import { useDerived, useFromSession } from '../../store/hooks';
import { gives } from '../../store/session';
import { Guard } from '../kit/Guard';
import { IconButton } from '../kit/IconButton';
import { afterFirstPaint } from '../kit/later';
import { useHelp } from '../rulesets/handbook';
import { openSettings } from './commands';

const Tools = afterFirstPaint(() => import('./Tools'), 'Tools');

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
      {turn} <span className="text-accent">{phase}</span>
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
      className="flex min-w-0 flex-1 items-center gap-1 overflow-x-auto [scrollbar-width:none] max-lg:portrait:order-last max-lg:portrait:basis-full"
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

const UNDO = <Undo2 size={16} className="shrink-0" aria-hidden />;

function UndoRedo(): ReactElement {
  const { undo, redo } = useFromSession(({ history: { past, present, future } }) => ({
    undo: past.length > 0 ? present.label : null,
    redo: future.at(-1)?.label ?? null,
  }));
  return (
    <>
      <button
        aria-label="Undo"
        aria-description={undo ?? undefined}
        title={undo ? `Undo ${undo}` : undefined}
        disabled={undo === null}
        className="btn w-28 justify-start text-xs xl:w-44 portrait:w-44"
        {...gives({ type: 'undo' })}
      >
        {UNDO}
        <span className="truncate">{undo ?? 'Undo'}</span>
      </button>
      <IconButton
        icon={Redo2}
        label="Redo"
        title={redo ? `Redo ${redo}` : undefined}
        disabled={redo === null}
        {...gives({ type: 'redo' })}
      />
    </>
  );
}

function Saved(): ReactElement {
  const { saved, fault } = useSaving();

  return (
    <span className={`block text-[11px] ${fault ? 'text-danger' : 'text-dim'}`}>
      {fault ? 'Not saved' : saved ? 'Saved' : 'Saving'}
    </span>
  );
}

export function TopBar(): ReactElement {
  const title = useDerived((encounter) => encounter.title);
  return (
    <header className="flex h-full items-center gap-x-1 px-1.5 max-lg:portrait:flex-wrap">
      <a href="#/" aria-label="Home" title="Home" className="btn btn-quiet">
        <House size={17} aria-hidden />
      </a>
      <h1 className="w-28 min-w-0 shrink-0 xl:w-40 max-lg:portrait:flex-1">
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
      <UndoRedo />
      <div className="flex min-w-[calc(3*var(--control)+0.5rem)] shrink-0 justify-end gap-1 xl:min-w-[calc(3*var(--control)+7.5rem)]">
        <Guard name="The menu">
          <Tools />
        </Guard>
      </div>
    </header>
  );
}

import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  addProgram,
  changeProgram,
  dropProgram,
  SHELVES,
  type Listed,
  type Shelf,
} from '../../../rulesets/paradigm/catalogue';
import type { Effect, Paradigm, ParadigmEncounter } from '../../../rulesets/paradigm/stats';
import { useDerived } from '../../../store/hooks';
import { currentSession, dispatch } from '../../../store/session';
import { FieldForm } from '../../forms/FieldForm';
import { IconButton } from '../../kit/IconButton';

const EFFECT_HELP: Record<Effect, string> = {
  'White IC': 'Damages a deck, an agent, a sprite or a system. A technomancer takes Stun.',
  'Black IC': 'Hurts a user in VR: Stun in cold sim, Physical in hot sim.',
  'Tar Baby': 'Crashes one of the target’s programs until it is reloaded.',
  Traceroute: 'Plants a virus that gives the target away until it is purged.',
};

const now = (): ParadigmEncounter => currentSession().history.present.encounter as ParadigmEncounter;

function ShelfOf({ shelf, title, note }: { shelf: Shelf; title: string; note: string }): ReactElement {
  const programs = useDerived<Listed[], Paradigm>(({ world }) => world[shelf]);
  return (
    <section aria-label={title} className="space-y-2">
      <div className="flex items-center justify-between gap-3">
        <div>
          <h2 className="heading">{title}</h2>
          <p className="text-xs text-dim">{note}</p>
        </div>
        <button className="btn text-xs" onClick={() => dispatch(addProgram(now(), shelf))}>
          <Plus size={14} aria-hidden /> New {SHELVES[shelf].label.toLowerCase()}
        </button>
      </div>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-2">
        {programs.map((program, place) => (
          <div
            key={place}
            role="group"
            aria-label={program.name}
            className="flex items-start gap-1 rounded-md border bg-panel p-2"
          >
            <div className="min-w-0 flex-1 space-y-1">
              <FieldForm
                field={SHELVES[shelf]}
                value={program}
                onChange={([key], value) => dispatch(changeProgram(now(), shelf, place, String(key), value))}
              />
              {'effect' in program && <p className="text-xs text-dim">{EFFECT_HELP[program.effect]}</p>}
            </div>
            <IconButton
              icon={X}
              label={`Drop ${program.name}`}
              onClick={() => dispatch(dropProgram(now(), shelf, place))}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

export function Catalogue(): ReactElement {
  return (
    <div className="grid-ground h-full space-y-4 overflow-y-auto p-3">
      <ShelfOf
        shelf="attacks"
        title="Attack catalogue"
        note="Load them from an icon’s inspector; loaded copies follow your changes here. Technomancers have them all."
      />
      <ShelfOf shelf="armors" title="Armor catalogue" note="They do not stack: the best of these and Armor counts." />
    </div>
  );
}

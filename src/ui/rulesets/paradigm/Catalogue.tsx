import { Fragment, type ReactElement, type ReactNode } from 'react';
import { editCatalogue, type Listed, type Shelf } from '../../../rulesets/paradigm/catalogue';
import { EFFECTS, SHELVES, type Effect, type Paradigm, type ParadigmEncounter } from '../../../rulesets/paradigm/stats';
import { useDerived } from '../../../store/hooks';
import { currentSession, dispatch } from '../../../store/session';
import { FieldForm } from '../../forms/FieldForm';

const EFFECT_HELP: Record<Effect, string> = {
  'White IC': 'Damages a deck, an agent, a sprite or a system. A technomancer takes Stun.',
  'Black IC': 'Hurts a user in VR: Stun in cold sim, Physical in hot sim.',
  'Tar Baby': 'Crashes one of the target’s programs until it is reloaded.',
  Traceroute: 'Plants a virus that gives the target away until it is purged.',
};

function ShelfForm({ shelf, children }: { shelf: Shelf; children: ReactNode }): ReactElement {
  const programs = useDerived<Listed[], Paradigm>(({ world }) => world[shelf]);
  return (
    <div className="space-y-2 rounded-md border bg-panel p-3 pt-1">
      <FieldForm
        field={SHELVES[shelf]}
        value={programs}
        onChange={(path, value) =>
          dispatch(editCatalogue(currentSession().history.present.encounter as ParadigmEncounter, shelf, path, value))
        }
      />
      <div className="text-xs text-dim">{children}</div>
    </div>
  );
}

export function Catalogue(): ReactElement {
  return (
    <div className="grid-ground h-full overflow-y-auto">
      <div className="mx-auto max-w-3xl space-y-3 p-3">
        <p className="text-xs text-dim">
          Each program has a name and a rating. Load it from an icon’s inspector; loaded copies follow your changes
          here. A technomancer has every attack program, at Resonance.
        </p>
        <ShelfForm shelf="attacks">
          <dl className="grid grid-cols-[auto_1fr] gap-x-3">
            {EFFECTS.map((effect) => (
              <Fragment key={effect}>
                <dt className="text-ink">{effect}</dt>
                <dd>{EFFECT_HELP[effect]}</dd>
              </Fragment>
            ))}
          </dl>
        </ShelfForm>
        <ShelfForm shelf="armors">They do not stack: the best of these and the Armor program counts.</ShelfForm>
      </div>
    </div>
  );
}

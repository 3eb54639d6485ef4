import type { ReactElement } from 'react';
import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import { kindOf, type Kind } from '../../engine/ruleset';
import { useDerived, useRuleset } from '../../store/hooks';
import { currentSession } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { closeAllDialogs } from '../kit/dialogs';
import { Glyph } from '../kit/Glyph';
import { askNumber } from '../kit/ask-number';
import { openLibrary } from '../library/open-library';
import { addNode, homeNode, insertAndSelect } from '../map/placing';
import { useHandbook } from '../rulesets/handbook';

function addIcon(seed: IconSeed): void {
  const { ruleset, history } = currentSession();
  const home =
    seed.stats.kind === ruleset.meat.make(undefined, undefined).kind ? undefined : homeNode(history.present.encounter);
  insertAndSelect({ icons: [{ ...seed, id: 'new' }], presence: home && [['new', home.id]] });
}

function Presets<Seed extends IconSeed | NodeSeed>({
  presets,
  kinds,
  add,
}: {
  presets: Preset<Seed>[];
  kinds: Kind<Seed['stats']>[];
  add(seed: Seed): void;
}): ReactElement {
  const take = ({ name, ratings, ratingName = 'rating', make }: Preset<Seed>): void => {
    const onPick = (rating: number): void => (closeAllDialogs(), add(make(rating)));
    if (ratings) askNumber(`${name}: ${ratingName}`, { min: ratings[0], max: ratings[1], onPick });
    else onPick(0);
  };
  return (
    <>
      {[...new Set(presets.map(({ group }) => group))].map((group) => (
        <div
          key={group}
          role="group"
          aria-label={group}
          className="grid gap-x-3 gap-y-1 border-t py-2 sm:grid-cols-[7rem_1fr]"
        >
          <h3 className="heading pt-2">{group}</h3>
          <div className="flex flex-wrap gap-1">
            {presets
              .filter((preset) => preset.group === group)
              .map((preset) => (
                <button key={preset.name} className="btn" onClick={() => take(preset)}>
                  <Glyph
                    name={kindOf(kinds, preset.make(preset.ratings?.[0] ?? 0).stats).glyph}
                    className="text-accent"
                  />{' '}
                  {preset.name}
                </button>
              ))}
          </div>
        </div>
      ))}
    </>
  );
}

export function AddDialog(): ReactElement {
  const { iconKinds, nodeKinds } = useRuleset();
  const { iconPresets = [], nodePresets = [] } = useHandbook() ?? {};
  const home = useDerived((encounter) => homeNode(encounter)?.name);
  return (
    <Dialog title="Add" width="wide">
      <div className="mb-3 flex items-center justify-between gap-3">
        <p className="text-dim">
          {home ? `Icons go into ${home}, and nodes are linked to it.` : 'Start with a node, for icons to stand in.'}{' '}
          Enemies and nodes start hidden.
        </p>
        <button className="btn" onClick={openLibrary}>
          From the library
        </button>
      </div>
      <Presets presets={iconPresets} kinds={iconKinds} add={addIcon} />
      <Presets presets={nodePresets} kinds={nodeKinds} add={addNode} />
    </Dialog>
  );
}

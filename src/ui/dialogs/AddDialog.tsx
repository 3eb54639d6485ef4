import type { ReactElement } from 'react';
import type { Side } from '../../engine/encounter';
import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import { kindOf, type Glyph as GlyphName, type Kind } from '../../engine/ruleset';
import { useDerived, useRuleset } from '../../store/hooks';
import { chooseFilesToImport } from '../import/choose-files';
import { Dialog } from '../kit/Dialog';
import { closeAllDialogs } from '../kit/dialogs';
import { Glyph } from '../kit/Glyph';
import { dropInIcon, dropInNode } from '../library/drop-in';
import { openLibrary } from '../library/open-library';
import { homeNode } from '../map/placing';
import { useHandbook } from '../rulesets/handbook';
import { takePreset } from './take-preset';

const SIDES = {
  player: { colour: 'text-accent', mark: 'PC' },
  ally: { colour: 'text-accent', mark: 'ally' },
  enemy: { colour: 'text-danger', mark: '' },
};

function PresetButton({
  name,
  glyph,
  side,
  onTake,
}: {
  name: string;
  glyph: GlyphName;
  side: Side | undefined;
  onTake(): void;
}): ReactElement {
  const { colour, mark } = side ? SIDES[side] : { colour: 'text-dim', mark: '' };
  return (
    <button aria-label={name} aria-description={side} className="btn" onClick={onTake}>
      <Glyph name={glyph} className={colour} /> {name} {mark && <span className="text-xs text-dim">{mark}</span>}
    </button>
  );
}

function Presets<Seed extends IconSeed | NodeSeed>({
  presets,
  kinds,
  add,
  sideOf,
}: {
  presets: Preset<Seed>[];
  kinds: Kind<Seed['stats']>[];
  add(seed: Seed): void;
  sideOf?(seed: Seed): Side;
}): ReactElement {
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
          <div className="flex flex-wrap content-start gap-1">
            {presets
              .filter((preset) => preset.group === group)
              .map((preset) => {
                const sample = preset.make(preset.ratings?.[0] ?? 0);
                return (
                  <PresetButton
                    key={preset.name}
                    name={preset.name}
                    glyph={kindOf(kinds, sample.stats).glyph}
                    side={sideOf?.(sample)}
                    onTake={() => takePreset(preset, add)}
                  />
                );
              })}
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
  const icons = (
    <Presets
      key="icons"
      presets={iconPresets}
      kinds={iconKinds}
      add={dropInIcon}
      sideOf={({ side = 'enemy' }) => side}
    />
  );
  const nodes = <Presets key="nodes" presets={nodePresets} kinds={nodeKinds} add={dropInNode} />;
  return (
    <Dialog title="Add" width="wide">
      <div className="mb-3 flex items-center gap-1">
        <p className="mr-auto pr-2 text-dim">
          {home ? `Icons go into ${home}, and nodes are linked to it.` : 'Start with a node, for icons to stand in.'}{' '}
          Nodes and Matrix enemies start hidden.
        </p>
        <button className="btn" onClick={openLibrary}>
          From the library
        </button>
        <button className="btn" onClick={() => (closeAllDialogs(), chooseFilesToImport())}>
          From a file
        </button>
      </div>
      {home ? [icons, nodes] : [nodes, icons]}
    </Dialog>
  );
}

import { itHoldsUnderRandomPlay } from '../../testing/properties';
import { starterOf } from '../../testing/starter';
import { editCatalogue, loadProgram } from './catalogue';
import { ruleset } from './ruleset';
import { isMatrixIcon, type ParadigmEncounter } from './stats';

itHoldsUnderRandomPlay(ruleset, starterOf('paradigm'), (played, gm) => {
  const encounter = played as ParadigmEncounter;
  const shelf = gm.between(0, 2) === 0 ? 'armors' : 'attacks';
  const place = gm.between(0, encounter.world[shelf].length);
  const program = encounter.world[shelf][place];
  const icon = gm.anyOf(Object.values(encounter.icons).filter(isMatrixIcon));
  const node = gm.anyOf(Object.values(encounter.nodes));
  return gm.anyOf([
    editCatalogue(encounter, shelf, [], encounter.world[shelf].slice(1)),
    program && editCatalogue(encounter, shelf, [place, 'rating'], gm.between(1, 12)),
    program && icon && loadProgram(icon, shelf, program),
    node && { type: 'fill', owner: node.id, track: 'system', boxes: gm.between(0, 20) },
  ]);
});

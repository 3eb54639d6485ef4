import type { Edit } from '../../engine/commands';
import { make } from '../../engine/fields';
import { deckRating } from './ratings';
import {
  armorProgram,
  attackProgram,
  isDecker,
  isMatrixIcon,
  type Catalogue,
  type MatrixIcon,
  type ParadigmEncounter,
} from './stats';

export type Shelf = keyof Catalogue;
export type Listed = Catalogue[Shelf][number];

export const SHELVES = { attacks: attackProgram, armors: armorProgram };

/** An icon carries its own copy, so that it stays whole in another encounter. Software gets it at its own rating at most. */
export function loadProgram(icon: MatrixIcon, shelf: Shelf, program: Listed): Edit {
  const rating = isDecker(icon) ? program.rating : Math.min(program.rating, deckRating(icon));
  return {
    type: 'set',
    id: icon.id,
    path: ['stats', shelf],
    value: [...icon.stats[shelf], { ...program, rating }],
    label: `Load ${program.name} for ${icon.name}`,
  };
}

export function addProgram({ world }: ParadigmEncounter, shelf: Shelf): Edit {
  const listed: Listed[] = world[shelf];
  let name = 'New program';
  for (let number = 2; listed.some((each) => each.name === name); number++) name = `New program ${number}`;
  const value = [...listed, make<Listed>(SHELVES[shelf], { name })];
  return { type: 'set', path: ['world', shelf], value, label: 'Add to the catalogue' };
}

/** Those who carry it keep their copies. */
export function dropProgram({ world }: ParadigmEncounter, shelf: Shelf, place: number): Edit {
  const value = world[shelf].toSpliced(place, 1);
  return { type: 'set', path: ['world', shelf], value, label: `Drop ${world[shelf][place]?.name} from the catalogue` };
}

/** Changes one field of a listed program, and of each carried copy in which the GM has not tuned that field. */
export function changeProgram(
  encounter: ParadigmEncounter,
  shelf: Shelf,
  place: number,
  key: string,
  value: unknown,
): Edit {
  const listed = encounter.world[shelf][place];
  const field = (program: Listed | undefined): unknown => program?.[key as keyof Listed];
  const copies = Object.values(encounter.icons)
    .filter(isMatrixIcon)
    .flatMap(({ id, stats }) =>
      stats[shelf].flatMap((copy, at): Edit[] =>
        copy.name === listed?.name && field(copy) === field(listed)
          ? [{ type: 'set', id, path: ['stats', shelf, at, key], value, label: '' }]
          : [],
      ),
    );
  return {
    type: 'batch',
    edits: [{ type: 'set', path: ['world', shelf, place, key], value, label: '' }, ...copies],
    label: `Edit ${listed?.name} in the catalogue`,
  };
}

import { expect, it } from 'vitest';
import { make, type Some } from '../../engine/fields';
import { icLoad, isMobile, programLoad } from './programs';
import { IC_TYPES, icStats, program, type IcType, type Program } from './stats';

const made = (given: Some<Program>) => make(program, given);

it.each<[IcType, number, number]>([
  ['Access', 3, 3],
  ['Barrier', 3, 3],
  ['Probe', 6, 5],
  ['Scramble', 3, 3],
  ['Acid', 6, 5],
  ['Binder', 6, 5],
  ['Jammer', 6, 5],
  ['Marker', 6, 5],
  ['Killer', 3, 3],
  ['Blaster', 9, 8],
  ['Tar Baby', 6, 5],
  ['Tar Pit', 9, 8],
  ['Trace & Report', 3, 3],
  ['Trace & Dump', 6, 5],
  ['Trace & Burn', 9, 8],
  ['Black IC', 9, 8],
])('gives %s a load of %i at rating 6, and %i at 5', (type, even, odd) => {
  expect([6, 5].map((rating) => programLoad(made({ type, rating })))).toEqual([even, odd]);
});

it.each<[Some<Program>, number]>([
  [{ type: 'Killer', staging: 'M' }, 6],
  [{ type: 'Killer', staging: 'S' }, 9],
  [{ type: 'Killer', staging: 'D' }, 12],
  [{ type: 'Killer', staging: 'M', option: 'Penetration' }, 7],
  [{ type: 'Killer', staging: 'M', option: 'Area-Effect' }, 7],
  [{ type: 'Probe', shielding: 'Hardened' }, 7],
  [{ type: 'Probe', shielding: 'Shifting' }, 7],
  [{ type: 'Probe', expert: 1 }, 6],
  [{ type: 'Probe', expert: 2 }, 7],
  [{ type: 'Probe', expert: 3 }, 8],
  [{ type: 'Probe', staging: 'D', option: 'Penetration' }, 6],
  [{ type: 'Killer', staging: 'S', option: 'Penetration', shielding: 'Hardened', expert: 2 }, 14],
])('loads %o at rating 6 with %i', (options, load) => {
  expect(programLoad(made({ ...options, rating: 6 }))).toBe(load);
});

it('counts a construct’s heaviest program whole, and the others by half, rounded up', () => {
  expect(
    icLoad([
      made({ type: 'Probe', rating: 5 }),
      made({ type: 'Blaster', rating: 6 }),
      made({ type: 'Blaster', rating: 6 }),
    ]),
  ).toBe(3 + 9 + 5);
});

it('lets all IC move but Access, Barrier and Scramble, and those too in a construct', () => {
  const mobile = (...types: IcType[]) => isMobile(make(icStats, { programs: types.map((type) => made({ type })) }));
  expect(IC_TYPES.filter((type) => !mobile(type))).toEqual(['Access', 'Barrier', 'Scramble']);
  expect(mobile('Access', 'Barrier')).toBe(true);
});

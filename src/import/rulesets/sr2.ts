import { make } from '../../engine/fields';
import {
  CODES,
  deckerStats,
  IC_TYPES,
  icStats,
  meatStats,
  nodeStats,
  program,
  STAGINGS,
  UTILITIES,
  type NodeKind,
  type Sr2,
} from '../../rulesets/sr2/stats';
import type { Fitter, Fitting } from '../fitting';

const NODE_KINDS: Record<string, NodeKind> = {
  CPU: 'cpu',
  SPU: 'spu',
  SAN: 'san',
  Datastore: 'datastore',
  'I/OP': 'port',
  Slave: 'slave',
};

function node(fitting: Fitting): Sr2['node'] {
  const { type = '', colour } = fitting.sheet;
  const code = CODES.find((each) => each === colour);
  if (!NODE_KINDS[type]) fitting.doubts.push('Its type is not given, so it is an SPU.');
  if (!code) fitting.doubts.push('Its Security Code is not given, so it is Green.');
  return fitting.fill<Sr2['node']>(nodeStats[NODE_KINDS[type] ?? 'spu'], { code, rating: fitting.take('Rating') });
}

function ic(fitting: Fitting): Sr2['icon'] {
  const { sheet } = fitting;
  const type = IC_TYPES.find((each) => each === sheet.type?.replace(' and ', ' & '));
  const staging = STAGINGS.find((each) => each === sheet.staging);
  const given = fitting.take('Rating');
  const rating = given ?? sheet.within?.ratings.Rating;
  if (!type) fitting.doubts.push('Its name is no type of SR2 IC, so it is Killer for now.');
  if ((type ?? 'Killer') === 'Killer' && !staging) fitting.doubts.push('No staging is given, so it does Light damage.');
  if (rating !== given) fitting.doubts.push(`It has no rating, so it was given its node’s: ${rating}.`);
  return make(icStats, { programs: [fitting.fill(program, { type: type ?? 'Killer', rating, staging })] });
}

function decker(fitting: Fitting): Sr2['icon'] {
  const programs = fitting.takePrograms(UTILITIES);
  const utilities = UTILITIES.flatMap((name) => {
    const rating = programs.find((each) => each.name === name)?.rating ?? fitting.take(name);
    return rating ? { name, rating, memory: 'Active' as const, worn: 0 } : [];
  });
  return fitting.fill(deckerStats, { utilities });
}

export const fitter: Fitter = {
  stats(fitting) {
    const { kind } = fitting.sheet;
    if (kind !== 'character') return kind === 'node' ? node(fitting) : ic(fitting);
    return fitting.meat
      ? fitting.fill(meatStats, { reaction: fitting.take('Reaction', 'Initiative') })
      : decker(fitting);
  },
};

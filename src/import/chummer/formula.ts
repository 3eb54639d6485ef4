import { clamp } from '../../engine/terms';
import { sum } from '../sheet';

const LONGEST = 200;

/**
 * Works out one of Chummer5a's device fields: `5`, `{LOG}`, `6+(1)`, `{Rating}*2` or `FixedValues(3,4,5)`.
 * Anything else is NaN, which the preview reports.
 */
export function formula(written: string, names: Record<string, number>): number {
  if (written.length > LONGEST) return NaN;
  const fixed = /^FixedValues\((.*)\)$/.exec(written)?.[1]?.split(',');
  const chosen = fixed?.[clamp(names.Rating ?? 1, 1, fixed.length) - 1] ?? written;
  let plain = chosen.replace(/\{?([A-Za-z]+)\}?/g, (_, name: string) => `${Number(names[name])}`).replace(/\s/g, '');
  for (let before = ''; before !== plain;) {
    before = plain;
    plain = plain.replace(/\(([^()]*)\)/g, (_, inner: string) => `${sumOfProducts(inner)}`);
  }
  return sumOfProducts(plain);
}

function sumOfProducts(plain: string): number {
  const terms = plain.replaceAll('--', '+').split(/(?<=\d)(?=[+-])/);
  const factor = (written: string): number => Number(written.replace(/^\+/, ''));
  return sum(terms.map((term) => term.split('*').reduce((product, each) => product * factor(each), 1)));
}

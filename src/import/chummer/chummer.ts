import { Unreadable } from '../../saves/format';
import type { Sheet } from '../sheet';
import { attributeElements } from './character';
import { readSr4 } from './sr4';
import { readSr5 } from './sr5';
import { all, text, type Element } from './tree';

function readCharacter(character: Element, fallbackName: string): Sheet[] {
  if (attributeElements(character).length === 0)
    throw new Unreadable('It is not a Chummer character: it has no attributes.');
  const edition = text(character, 'gameedition');
  const printed = character.parent?.tag === 'characters';
  if (!['', 'SR4', 'SR5'].includes(edition))
    throw new Unreadable(`It is a character for ${edition.slice(0, 20)}; only SR4 and SR5 can be read.`);
  if (printed && all(character, 'initpasses').length > 0)
    throw new Unreadable('It is a print export from Chummer for SR4. Import the .chum file instead.');
  // Most SR4 saves name no edition.
  const isSr5 = printed || edition === 'SR5' || all(character, 'newskills').length > 0;
  const [sheet, ...companions] = (isSr5 ? readSr5(character, printed) : readSr4(character)) as [Sheet, ...Sheet[]];
  if (!sheet.name) {
    sheet.name = fallbackName;
    sheet.doubts.push('The character has no name, so the file’s is used.');
  }
  for (const each of companions) {
    each.name = `${sheet.name}’s ${each.name}`;
    each.owner = sheet;
  }
  return [sheet, ...companions];
}

/** Each character in a Chummer save or export, followed by its agents and sprites. */
export function readChummer(document: Element, fallbackName: string): Sheet[] {
  const characters = [...all(document, 'character'), ...all(document, 'characters/character')];
  if (characters.length === 0) throw new Unreadable('It is not a Chummer character, nor a Hotsim file.');
  return characters.flatMap((character) => readCharacter(character, fallbackName));
}

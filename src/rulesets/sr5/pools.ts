import { modifierTerms, standingFigure } from '../../engine/modifiers';
import { term, termIfAny, type Term } from '../../engine/terms';
import { woundTerms } from '../common/body';
import {
  attributeTerms,
  belongsToHost,
  isBricked,
  mentalTerm,
  modeOf,
  programTerms,
  ratingTerm,
  type Mental,
  type Rated,
} from './ratings';
import { sculptedHost } from './sight';
import {
  isHost,
  isPersona,
  SKILLS,
  type Actor,
  type MatrixAttribute,
  type PersonaIcon,
  type Skill,
  type Sr5Encounter,
} from './stats';

/** How an action is rolled. Its limit also tells an Attack or a Sleaze action from a lawful one. */
export interface Method {
  skill: Skill;
  mental: Mental;
  limit: MatrixAttribute | null;
  /** The key of the standing figure whose override it takes. */
  figure?: string;
}

export const CYBERCOMBAT: Method = { skill: 'cybercombat', mental: 'Logic', limit: 'attack', figure: 'attack' };
export const HACKING: Method = { skill: 'hacking', mental: 'Logic', limit: 'sleaze', figure: 'hacking' };
export const PERCEPTION: Method = {
  skill: 'computer',
  mental: 'Intuition',
  limit: 'dataProcessing',
  figure: 'perception',
};

export type Defense = [Mental, MatrixAttribute];

/** The GM's modifiers and the host's conditions. */
export function situationTerms(encounter: Sr5Encounter, thing: Rated, scopes: readonly string[]): Term[] {
  if (isHost(thing)) return [];
  const terms = modifierTerms(encounter, thing.id, scopes);
  for (const { name, modifier, scope, sparesOwner } of sculptedHost(encounter, thing.id)?.stats.conditions ?? []) {
    if (scopes.includes(scope) && !(sparesOwner && belongsToHost(thing))) terms.push(...termIfAny(name, modifier));
  }
  return terms;
}

function standing(thing: Rated, key: string | undefined, terms: Term[]): Term[] {
  return key && !isHost(thing) ? standingFigure(thing, key, terms) : terms;
}

export function actionModifiers(encounter: Sr5Encounter, actor: Actor, scope: string = ''): Term[] {
  return [
    ...termIfAny('Hot sim', isPersona(actor) && modeOf(actor.stats) === 'hot' ? 2 : 0),
    ...termIfAny('Running silent', actor.stats.silent ? -2 : 0),
    ...woundTerms(encounter, actor.id),
    ...situationTerms(encounter, actor, ['all', 'matrix', scope]),
  ];
}

export function actionPool(encounter: Sr5Encounter, actor: Actor, method: Method): Term[] {
  const { label, value } = mentalTerm(encounter, actor, method.mental);
  const base = isPersona(actor)
    ? [term(SKILLS[method.skill], actor.stats.skills[method.skill]), term(label, value)]
    : [term(`Twice the ${label}`, value * 2)];
  const scope = method === PERCEPTION ? 'perception' : (method.limit ?? '');
  return standing(actor, method.figure, [...base, ...actionModifiers(encounter, actor, scope)]);
}

export function defensePool(encounter: Sr5Encounter, defender: Rated, [mental, attribute]: Defense): Term[] {
  const full = encounter.order.entries[defender.id]?.defending;
  return standing(defender, 'defense', [
    mentalTerm(encounter, defender, mental),
    ...attributeTerms(encounter, defender, attribute),
    ...termIfAny('Full Matrix Defense', full ? mentalTerm(encounter, defender, 'Willpower').value : 0),
    ...woundTerms(encounter, defender.id),
    ...situationTerms(encounter, defender, ['all', 'defense']),
  ]);
}

export function resistancePool(encounter: Sr5Encounter, thing: Rated): Term[] {
  return standing(thing, 'resistance', [
    ratingTerm(encounter, thing),
    ...attributeTerms(encounter, thing, 'firewall'),
    ...programTerms(thing, 'Armor', 2),
    ...situationTerms(encounter, thing, ['resistance']),
  ]);
}

/** A bricked deck gives no protection from the dumpshock, but does from the blow that bricks it. */
export function biofeedbackPool(encounter: Sr5Encounter, icon: PersonaIcon, dumped: boolean = true): Term[] {
  const deck = [...attributeTerms(encounter, icon, 'firewall'), ...programTerms(icon, 'Biofeedback Filter', 2)];
  return standing(icon, 'biofeedback', [
    mentalTerm(encounter, icon, 'Willpower'),
    ...(dumped && isBricked(encounter, icon) ? [] : deck),
    ...situationTerms(encounter, icon, ['resistance']),
  ]);
}

import { expect, it } from 'vitest';
import { Refusal } from '../engine/commands';
import { faultInEncounter } from '../engine/schema';
import { ruleset } from '../rulesets/paradigm/ruleset';
import type { Sr4 } from '../rulesets/sr4/stats';
import { clinic } from '../testing/clinic';
import { RandomGm } from '../testing/random-play';
import { Table } from '../testing/table';
import { sr4ToParadigm } from './sr4-to-paradigm';

function copied({ encounter }: Table<Sr4>) {
  const conversion = sr4ToParadigm(encounter, 1);
  return { table: new Table(ruleset, conversion.encounter), assumed: conversion.assumed.join('\n') };
}

it('doubles each node’s System, and keeps the map and the place in the fight', () => {
  const original = clinic();
  const { table } = copied(original);
  expect(['Front desk', 'Patient records', 'Cold storage'].map((name) => table.node(name).stats.rating)).toEqual([
    6, 8, 10,
  ]);
  expect(table.encounter.relations.link).toEqual(original.encounter.relations.link);
  expect(table.actor).toBe('Wren');
  expect(table.icon('Night Surgeon').visibility).toBe('hidden');
  expect(table.act('Wren', 'Hack', 'Cold storage').prompt?.title).toBe('Wren: hack with 15 dice');
});

it('keeps an enemy’s finished trace from the players, and the tracker still knows where to go', () => {
  const original = clinic();
  const traced = { [original.id('Orderly')]: { [original.id('Wren')]: 1 } };
  const { table } = copied(original.insert({ relations: { traced } }));
  expect(table.board).toEqual(copied(clinic()).table.board);
  expect(table.states('Orderly')).toContain('Hunting Wren');
});

it('turns commlinks into decks and IC into agents, and says so', () => {
  const { table, assumed } = copied(clinic());
  expect(table.icon('Wren').stats).toMatchObject({
    deck: { rating: 5 },
    skills: { software: 4 },
    programs: { exploit: 5, spoof: 3, purge: 3, sleaze: 5, analyze: 4, armor: 3 },
    attacks: [{ effect: 'White IC', rating: 5 }],
  });
  expect(table.icon('Night Surgeon').stats).toMatchObject({
    kind: 'agent',
    rating: 4,
    attacks: [{ effect: 'Black IC', rating: 4 }],
  });
  expect(assumed).toContain('Biofeedback Filter has no counterpart, and was dropped: Wren, Dr. Vance.');
  expect(assumed).toContain('IC became an agent of the same rating: Orderly, Night Surgeon');
});

it('keeps wounds, Edge and crashed IC, but gives a damaged persona a whole deck', () => {
  const original = clinic().fill('Wren', 'stun', 4).fill('Wren', 'edge', 1).fill('Wren', 'matrix', 7);
  const { table, assumed } = copied(original.fill('Orderly', 'matrix', 10).act('Wren', 'Attack'));
  expect(['stun', 'edge', 'deck'].map((track) => table.boxes('Wren', track))).toEqual([4, 1, 0]);
  expect(table.states('Orderly')).toEqual(['Crashed']);
  expect(table.prompt).toBeNull();
  expect(assumed).toMatch(/not carried over to the deck: Wren[^]*unfinished action/);
});

it('makes a valid encounter from any state of an SR4 one', { timeout: 30_000 }, () => {
  const original = clinic(false);
  const gm = new RandomGm(original.ruleset, 1);
  for (let sent = 0; sent < 400; sent++) {
    const order = gm.order(original.encounter);
    try {
      if (order.type !== 'undo' && order.type !== 'redo')
        void (order.type === 'cancel' ? original.cancel() : original.send(order));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    expect(faultInEncounter(ruleset, sr4ToParadigm(original.encounter, 1).encounter)).toBeNull();
  }
});

import { expect, it } from 'vitest';
import { clinic } from '../../testing/clinic';
import { iconPresets, nodePresets } from './presets';

it('lets anyone log on to a public terminal, and to no other stock node', () => {
  const open = nodePresets.flatMap((preset) => {
    const seed = { ...preset.make(3), name: 'Stock' };
    const { prompt } = clinic().addNode(seed).act('Wren', 'Log On');
    const choice = prompt?.type === 'choice' ? prompt.choices.find(({ label }) => label === 'Stock') : undefined;
    return choice?.hindrance ? [] : [preset.name];
  });
  expect(open).toEqual(['Public terminal 2']);
});

it('gives a technomancer a Biofeedback Filter, from Charisma, at the rating', () => {
  const seeds = iconPresets.filter(({ name }) => name === 'Technomancer').map((preset) => preset.make(5));
  expect(clinic().insert({ icons: seeds }).standing('Technomancer', 'biofeedback')).toBe(5 + 5);
});

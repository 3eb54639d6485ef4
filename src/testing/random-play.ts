import { generatorAt, stateFromSeed } from '../dice/generator';
import { offers } from '../engine/actions';
import { promptOf, type Command, type Edit, type Path } from '../engine/commands';
import { SIDES, VISIBILITIES, type Encounter } from '../engine/encounter';
import type { Field } from '../engine/fields';
import type { Prompt } from '../engine/procedure';
import type { Preset } from '../engine/handbook';
import { kindOf, type Ruleset } from '../engine/ruleset';
import { handbookOf } from './handbooks';

export type RandomOrder = Command | { type: 'undo' } | { type: 'redo' } | { type: 'cancel' };

/** Makes the commands of a restless GM: mostly play, with edits and deletions at the worst moments. */
export class RandomGm {
  private readonly die: (sides: number) => number;

  /** `ownEdit` supplies the commands of a ruleset's own panels. */
  constructor(
    private readonly ruleset: Ruleset,
    seed: number,
    private readonly ownEdit?: (encounter: Encounter, gm: RandomGm) => Command | undefined,
  ) {
    this.die = generatorAt(stateFromSeed(seed)).die;
  }

  between(lowest: number, highest: number): number {
    return lowest + this.die(highest - lowest + 1) - 1;
  }

  anyOf<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.die(items.length) - 1];
  }

  order(encounter: Encounter): RandomOrder {
    const prompt = promptOf(encounter);
    const lot = this.die(100);
    if (lot <= 3) return { type: lot === 1 ? 'redo' : 'undo' };
    if (lot <= 5) return this.amendment(encounter) ?? { type: 'next' };
    if (lot <= 20)
      return (
        (this.die(3) === 1 ? this.ownEdit?.(encounter, this) : undefined) ?? this.edit(encounter) ?? { type: 'next' }
      );
    if (prompt && lot > 96) return this.initiativeFromSeat(encounter);
    if (prompt)
      return lot <= 22 ? { type: 'cancel' } : lot === 23 ? { type: 'skip', key: prompt.key } : this.answer(prompt);
    if (lot <= 22)
      return lot === 21
        ? { type: 'pass-time', turns: this.anyOf([1, 3, 40, 1300]) ?? 1 }
        : { type: this.die(4) === 1 ? 'end-combat' : 'next' };
    return lot <= 45 ? { type: 'next' } : this.action(encounter);
  }

  answer(prompt: Prompt): RandomOrder {
    const { key } = prompt;
    const option = this.die(4) === 1 ? this.anyOf(prompt.options) : undefined;
    if (option) return { type: 'pick', key: option.key, value: this.anyOf(option.values)?.value ?? option.value };
    const figure = this.die(25) === 1 ? this.anyOf(prompt.figures) : undefined;
    if (figure) return { type: 'override', key: figure.key, override: { struck: [], total: this.between(-2, 20) } };
    if (prompt.type === 'choice') {
      const choice = this.die(2) === 1 ? prompt.choices[0] : this.anyOf(prompt.choices);
      return choice ? { type: 'pick', key, value: choice.value } : { type: 'cancel' };
    }
    const typed = this.anyOf(prompt.pad.keys);
    const flag = this.die(8) === 1 ? this.anyOf(prompt.pad.flags ?? []) : undefined;
    return { type: 'roll', key, typed: !typed || this.die(2) === 1 ? 'app' : { value: typed.value, flag } };
  }

  amendment({ procedure }: Encounter): RandomOrder | undefined {
    const request = procedure?.answers.rolls[this.anyOf(procedure.rolled) ?? '']?.request;
    return request && this.answer(request);
  }

  private initiativeFromSeat({ icons }: Encounter): Command {
    const actor = this.anyOf(Object.values(icons).filter(({ side }) => side === 'player'))?.id ?? null;
    return { type: 'act', action: this.ruleset.order.initiativeAction, actor, typed: ['app', 'app'] };
  }

  private action(encounter: Encounter): Command {
    const anyone = this.anyOf([null, ...Object.keys(encounter.icons), ...Object.keys(encounter.nodes)]) ?? null;
    const actor = this.die(2) === 1 ? (this.ruleset.order.actor(encounter) ?? anyone) : anyone;
    const all = offers(this.ruleset, encounter, actor);
    const offer = this.anyOf(
      this.die(2) === 1 ? all.filter(({ prominent, hindrance }) => prominent && !hindrance) : all,
    );
    return offer ? { type: 'act', action: offer.name, actor } : { type: 'next' };
  }

  private fromPreset<Seed>(presets: Preset<Seed>[]): Seed[] {
    const preset = this.anyOf(presets);
    return preset ? [{ ...preset.make(preset.ratings ? this.between(...preset.ratings) : 0), id: 'new' }] : [];
  }

  private fieldChange({ form }: Field, value: unknown, path: Path): { path: Path; value: unknown } | undefined {
    if (form.type === 'number') return { path, value: this.between(form.min, Math.min(form.max, form.min + 12)) };
    if (form.type === 'flag') return { path, value: !value };
    if (form.type === 'pick') return { path, value: this.anyOf(form.options)?.value };
    if (form.type === 'list') {
      const items = value as unknown[];
      const index = this.between(0, items.length);
      if (index === items.length)
        return { path, value: this.die(2) === 1 ? [...items, form.item.initial] : items.slice(1) };
      return this.fieldChange(form.item, items[index], [...path, index]);
    }
    const [key, field] = (form.type === 'group' && this.anyOf(Object.entries(form.fields))) || [];
    return key && field ? this.fieldChange(field, (value as Record<string, unknown>)[key], [...path, key]) : undefined;
  }

  private edit(encounter: Encounter): Edit | undefined {
    const { ruleset } = this;
    const [icon, node, other] = [
      this.anyOf(Object.values(encounter.icons)),
      ...[0, 1].map(() => this.anyOf(Object.values(encounter.nodes))),
    ];
    const set = (id: string | undefined, change: { path: Path; value: unknown } | undefined): Edit | undefined =>
      change && { type: 'set', id, ...change, label: 'Edit' };
    const lot = this.die(16);
    if (!node || lot === 1)
      return {
        type: 'insert',
        fragment: { nodes: this.fromPreset(handbookOf(ruleset.id).nodePresets), links: node && [['new', node.id]] },
      };
    if (!icon || lot <= 3)
      return {
        type: 'insert',
        fragment: { icons: this.fromPreset(handbookOf(ruleset.id).iconPresets), presence: [['new', node.id]] },
      };
    const { actor, target } = encounter.procedure ?? {};
    const monitor = this.anyOf(ruleset.monitors(encounter, icon.id));
    const modifier = {
      label: 'Ruling',
      value: this.between(-4, 4),
      scope: this.anyOf(ruleset.modifierScopes)?.[0] ?? '',
      on: this.anyOf([null, icon.id, node.id]) ?? null,
    };
    const edits: (() => Edit | undefined)[] = [
      () => ({ type: 'remove', ids: [this.anyOf([icon.id, actor, target]) ?? icon.id] }),
      () => ({ type: 'remove', ids: [this.die(2) === 1 ? node.id : icon.id] }),
      () =>
        monitor && { type: 'fill', owner: icon.id, track: monitor.track, boxes: this.between(0, monitor.capacity + 2) },
      () => monitor && { type: 'fill', owner: icon.id, track: monitor.track, boxes: 0 },
      () => set(icon.id, this.fieldChange(kindOf(ruleset.iconKinds, icon.stats).stats, icon.stats, ['stats'])),
      () => set(node.id, this.fieldChange(kindOf(ruleset.nodeKinds, node.stats).stats, node.stats, ['stats'])),
      () =>
        set(
          undefined,
          this.die(4) === 1
            ? { path: ['askEveryRoll'], value: !encounter.askEveryRoll }
            : this.fieldChange(ruleset.settings, encounter.settings, ['settings']),
        ),
      () => set(this.anyOf([icon.id, node.id]), { path: ['visibility'], value: this.anyOf(VISIBILITIES) }),
      () =>
        set(
          icon.id,
          this.die(2) === 1
            ? { path: ['dormant'], value: !icon.dormant }
            : { path: ['side'], value: this.anyOf(SIDES) },
        ),
      () => ({
        type: 'place',
        icon: icon.id,
        node: node.id,
        how: this.anyOf(['move', 'add', 'leave'] as const) ?? 'move',
      }),
      () => other && { type: 'link', from: node.id, to: other.id, linked: this.die(3) > 1 },
      () => ({ type: 'impose', modifier, turns: this.between(1, 3) }),
      () => ({ type: 'cancel-clock', key: this.anyOf(Object.keys(encounter.clocks)) ?? '' }),
    ];
    return edits[lot - 4]?.();
  }
}

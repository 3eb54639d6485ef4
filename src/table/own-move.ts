import type { Command } from '../engine/commands';
import type { Encounter, Id } from '../engine/encounter';
import { targetName, type Style, type Tactics } from '../engine/tactics';

export interface OwnMove {
  /** "Let the IC play". */
  name: string;
  /** "Attack: Wren". */
  told: string;
  command: Command;
}

/** The action that an NPC would take in a forecast. The players' rolls are asked for as ever. */
export function ownMove(tactics: Tactics, style: Omit<Style, 'goal'>, encounter: Encounter, actor: Id): OwnMove | null {
  const icon = encounter.icons[actor];
  const plan = icon && icon.side !== 'player' && tactics.plan(encounter, icon, { ...style, goal: null });
  if (!plan) return null;
  const { action, picks } = plan;
  const target = targetName(tactics, encounter, String(picks.target));
  return {
    name: `Let the ${icon.stats.kind === 'ic' ? 'IC' : 'NPC'} play`,
    told: target ? `${action}: ${target}` : action,
    command: { type: 'act', actor, action, picks },
  };
}

import type { Encounter, Icon, Id } from '../../engine/encounter';
import { meatKind, type Ruleset } from '../../engine/ruleset';
import { dispatch } from '../../store/session';
import type { View } from '../../store/view';
import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

const ActionsDialog = later(() => import('../dialogs/ActionsDialog'), 'ActionsDialog');
const SettingsDialog = later(() => import('../dialogs/SettingsDialog'), 'SettingsDialog');
const Palette = later(() => import('../dialogs/Palette'), 'Palette');

export const openActions = (actor: Id | null): void => openDialog(<ActionsDialog actor={actor} />);
export const openSettings = (): void => openDialog(<SettingsDialog />);
export const openPalette = (): void => openDialog(<Palette />);

export const next = (): void => void dispatch({ type: 'next' });

/** Whose actions the dock shows. Out of combat it is the selected icon, or else the first player's. */
export function dockActor(
  ruleset: Ruleset,
  encounter: Encounter,
  { actingAs, selected }: Pick<View, 'actingAs' | 'selected'>,
): Id | null {
  if (actingAs && encounter.icons[actingAs]) return actingAs;
  if (encounter.combatSince !== null) return ruleset.order.actor(encounter);
  const meat = meatKind(ruleset);
  const decker = (): Icon | undefined =>
    Object.values(encounter.icons).find(({ side, stats }) => side === 'player' && stats.kind !== meat);
  return (encounter.icons[selected ?? ''] ?? decker())?.id ?? null;
}

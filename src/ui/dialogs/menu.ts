import { exportOpenEncounter } from '../../store/export-open';
import { openBackups } from '../backups/open-backups';
import { openActions, openSettings } from '../dashboard/commands';
import { openHelp, openTime } from '../dashboard/tool-commands';
import { chooseFilesToImport } from '../import/choose-files';
import { toggleTheme } from '../kit/toggle-theme';
import { openLibrary } from '../library/open-library';
import { openPaper } from '../paper/open-paper';
import type { MenuEntry } from '../rulesets/panels';

/** The menu's entries, which the palette has too. */
export const MENU: MenuEntry[] = [
  ['Encounter settings', openSettings],
  ['GM actions', () => openActions(null)],
  ['Time and end of combat', openTime],
  ['Party and templates', openLibrary],
  ['Import into this encounter', chooseFilesToImport],
  ['Print, map image and recap', openPaper],
  ['Export', () => void exportOpenEncounter()],
  ['Backups and earlier saves', openBackups],
  ['Light or dark theme', toggleTheme],
  ['Help', openHelp],
];

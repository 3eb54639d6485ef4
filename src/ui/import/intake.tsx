import { checkSize, parseJson, readSaveFile, type Saved } from '../../saves/format';
import { storeEncounter } from '../../saves/writer';
import { reporting } from '../../store/notices';
import { openAsNew } from '../../store/open';
import { refreshStored } from '../../store/stored';

export async function takeFiles(files: File[]): Promise<void> {
  const saves: Saved[] = [];
  for (const file of files) {
    await reporting(`${file.name} was not imported.`, async () => {
      checkSize(file.size);
      saves.push(await readSaveFile(parseJson(await file.text())));
    });
  }
  if (saves[0] && files.length === 1) return openAsNew(saves[0]);
  for (const saved of saves) await storeEncounter(saved);
  await refreshStored();
}

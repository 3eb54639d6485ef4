import { reporting } from '../../store/notices';

export function importFiles(files: File[]): void {
  void reporting('Nothing was imported.', async () => (await import('./intake')).takeFiles(files));
}

export function chooseFilesToImport(): void {}

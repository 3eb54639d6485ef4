export function chooseFilesToImport(): void {}

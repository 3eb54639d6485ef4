export function openLibrary(): void {}

export function openPaper(): void {}

export function startEveryScreen(): void {}

export function startGmServices(): void {}

/** The text's three rules of thumb for giving something a system rating. */

export function fromSr4System(system: number): number {
  return 2 * system;
}

export function fromPilot(pilot: number): number {
  return pilot + 5;
}

export function fromItemBody(body: number): number {
  return Math.ceil(body / 2);
}

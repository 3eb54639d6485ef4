export function AutoPlay(_props: { actor: string }): null {
  return null;
}

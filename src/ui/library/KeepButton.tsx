export function KeepButton(_props: { id: string }): null {
  return null;
}

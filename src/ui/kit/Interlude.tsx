import type { ReactElement, ReactNode } from 'react';

/** A whole screen with one message and what can be done about it. */
export function Interlude({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <main className="grid-ground flex min-h-dvh flex-col items-center justify-center gap-4 p-6 text-center">
      <h1 className="font-display text-2xl font-semibold">{title}</h1>
      <p role="alert" className="max-w-lg break-words text-dim">
        {text}
      </p>
      {children}
    </main>
  );
}

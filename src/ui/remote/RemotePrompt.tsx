import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Prompt } from '../../engine/procedure';
import { ask } from '../../store/device';
import { PromptForm } from '../prompt/PromptForm';

interface Props {
  prompt: Prompt;
  ticket: string;
  ruling: boolean;
  appLabel?: string;
  note?: string;
  /** Buttons beside the question. */
  children?: ReactNode;
}

export function RemotePrompt({ prompt, ticket, ruling, appLabel, note, children }: Props): ReactElement {
  const top = useRef<HTMLDivElement>(null);
  // The panel may have been scrolled down for the question before.
  useLayoutEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), [prompt.key, prompt.type]);
  return (
    <section aria-label="Prompt" className="space-y-1.5">
      <div ref={top} className="flex items-center gap-1">
        <h2 aria-live="polite" className="min-w-0 flex-1 font-display text-lg leading-tight font-semibold break-words">
          {prompt.title}
        </h2>
        {children}
      </div>
      {note && <p className="text-xs text-dim">{note}</p>}
      <PromptForm prompt={prompt} ruling={ruling} appLabel={appLabel} onReply={(reply) => ask(ticket, reply)} />
    </section>
  );
}

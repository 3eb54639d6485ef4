import type { ReactElement, ReactNode } from 'react';
import type { Prompt } from '../../engine/procedure';
import { ask } from '../../store/device';
import { PromptForm } from '../prompt/PromptForm';

interface Props {
  prompt: Prompt;
  ticket: string;
  ruling: boolean;
  appLabel?: string;
  /** Buttons beside the question. */
  children?: ReactNode;
}

export function RemotePrompt({ prompt, ticket, ruling, appLabel, children }: Props): ReactElement {
  return (
    <section aria-label="Prompt" className="space-y-1.5">
      <div className="flex items-center gap-1">
        <h2 aria-live="polite" className="min-w-0 flex-1 font-display text-lg leading-tight font-semibold break-words">
          {prompt.title}
        </h2>
        {children}
      </div>
      <PromptForm prompt={prompt} ruling={ruling} appLabel={appLabel} onReply={(reply) => ask(ticket, reply)} />
    </section>
  );
}

import { useEffect, useRef, type ReactElement } from 'react';
import type { Prompt } from '../../engine/procedure';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { PromptForm } from './PromptForm';
import { Rolls } from './Rolls';

export function PromptPanel({ prompt }: { prompt: Prompt }): ReactElement {
  const untouched = useDerived(({ procedure }) => procedure?.untouched);
  const title = useRef<HTMLHeadingElement>(null);
  // The button that was pressed has gone, so the keyboard and the screen reader start again from the question.
  useEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, [prompt.key]);
  return (
    <section aria-label="Prompt" className="space-y-1">
      <div className="flex items-center gap-1.5">
        <h2
          ref={title}
          tabIndex={-1}
          aria-live="polite"
          className="min-w-0 flex-1 font-display text-lg leading-tight font-semibold outline-none"
        >
          {prompt.title}
        </h2>
        {!untouched && (
          <button
            className="btn btn-quiet"
            title="Drop this step and go on with the rest"
            onClick={() => dispatch({ type: 'skip', key: prompt.key })}
          >
            Skip
          </button>
        )}
        <button className="btn" onClick={() => dispatch({ type: 'cancel' })}>
          Cancel
        </button>
      </div>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <Rolls />
      </div>
      <PromptForm prompt={prompt} onReply={dispatch} />
    </section>
  );
}

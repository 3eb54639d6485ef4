import { useEffect, useRef, type ReactElement } from 'react';
import type { Prompt } from '../../engine/procedure';
import { painted } from '../../store/after-paint';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { PromptForm } from './PromptForm';
import { Rolls } from './Rolls';

export function PromptPanel({ prompt }: { prompt: Prompt }): ReactElement {
  const untouched = useDerived(({ procedure }) => procedure?.untouched);
  const title = useRef<HTMLHeadingElement>(null);
  // The button that was pressed has gone, so the keyboard and the screen reader start again from the question.
  useEffect(() => {
    void painted().then(
      () => document.activeElement === document.body && title.current?.focus({ preventScroll: true }),
    );
  }, [prompt.key]);
  return (
    <section aria-label="Prompt" className={`space-y-1 ${untouched ? '' : 'min-h-[calc(4.75rem+2*var(--control))]'}`}>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <Rolls />
      </div>
      <PromptForm prompt={prompt} onReply={dispatch}>
        <h2
          ref={title}
          tabIndex={-1}
          aria-live="polite"
          className="flex min-h-8 items-center font-display text-lg leading-tight font-semibold outline-none"
        >
          {prompt.title}
        </h2>
      </PromptForm>
      {/* These stand above Next, at the dock's right edge. */}
      <div className="absolute right-2 bottom-[5.25rem] flex w-24 flex-col gap-1">
        {!untouched && (
          <button
            className="btn"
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
    </section>
  );
}

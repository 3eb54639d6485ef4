import type { ReactElement } from 'react';
import { promptOf } from '../../engine/commands';
import { wayBack } from '../../engine/procedure';
import { canSkip } from '../../engine/skipping';
import { useDerived, useFromSession } from '../../store/hooks';
import { dispatch, foresee, gives } from '../../store/session';
import { PromptForm } from './PromptForm';
import { Rolls } from './Rolls';

/** After an edit, or in a copy, there is no undo step from just before the action to go back to. */
const KEEPS_COSTS = 'only the rest';

export function PromptPanel(): ReactElement | null {
  const prompt = useDerived(promptOf);
  const untouched = useDerived(({ procedure }) => procedure?.untouched);
  const skippable = useDerived(canSkip);
  const takesBack = useFromSession(({ history: { present } }) => {
    const { procedure } = present.encounter;
    return present.procedure === 'opened' || Boolean(procedure && wayBack(procedure));
  });
  if (!prompt) return null;
  const keepsCosts = !takesBack && !untouched;
  return (
    <section aria-label="Prompt" className={`space-y-1 ${untouched ? '' : 'min-h-[calc(4.75rem+2*var(--control))]'}`}>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <Rolls />
      </div>
      <PromptForm prompt={prompt} onPress={foresee} onReply={dispatch}>
        <h2
          tabIndex={-1}
          aria-live="polite"
          className="flex min-h-8 items-center font-display text-lg leading-tight font-semibold outline-none"
        >
          {prompt.title}
        </h2>
      </PromptForm>
      {/* These stand above Next, at the dock's right edge. */}
      <div className="absolute right-2 bottom-[5.25rem] flex w-24 flex-col gap-1">
        {skippable && (
          <button
            className="btn"
            title="Drop this step and go on with the rest"
            {...gives({ type: 'skip', key: prompt.key })}
          >
            Skip
          </button>
        )}
        <button
          aria-label="Cancel"
          aria-description={keepsCosts ? KEEPS_COSTS : undefined}
          className="btn flex-col gap-0 leading-none"
          {...gives({ type: 'cancel' })}
        >
          Cancel
          {keepsCosts && <span className="text-[10px] font-normal text-dim">{KEEPS_COSTS}</span>}
        </button>
      </div>
    </section>
  );
}

import type { ReactElement } from 'react';
import { promptOf } from '../../engine/commands';
import { useDerived } from '../../store/hooks';
import { foresee } from '../../store/session';
import { Guard } from '../kit/Guard';
import { Onward } from '../kit/pictures';
import { Actions } from '../prompt/Actions';
import { next } from './commands';
import { fromRest } from './from-rest';
import { Wings } from './Wings';

const LastAction = fromRest('LastAction');
const PromptPanel = fromRest('PromptPanel');
const Odds = fromRest('Odds');

const ONWARD = <Onward size={24} />;

function NextButton(): ReactElement {
  const { blocked, hint } = useDerived(({ procedure, combatSince }) => ({
    blocked: Boolean(procedure?.prompt && !procedure.untouched),
    hint: combatSince === null ? 'Begin combat' : '',
  }));
  return (
    <button
      aria-label="Next"
      disabled={blocked}
      className="btn btn-accent absolute right-2 bottom-2 h-[4.5rem] w-24 flex-col gap-0 rounded-md font-display text-2xl"
      onPointerDown={() => foresee({ type: 'next' })}
      onClick={next}
    >
      {!hint && ONWARD}
      Next
      {hint && <span className="font-sans text-[11px] font-medium">{hint}</span>}
    </button>
  );
}

/** The actions, or one prompt with its odds. */
function Face(): ReactElement {
  const prompt = useDerived((encounter) => promptOf(encounter) !== null);
  return (
    <div className={`face ${prompt ? 'asking' : ''}`}>
      <div className="min-w-0 flex-1 overflow-y-auto px-3 py-2">
        <Guard name="The prompt">
          <PromptPanel />
          {!prompt && (
            <Actions>
              <LastAction />
            </Actions>
          )}
        </Guard>
      </div>
      <div hidden={!prompt} className="odds-corner">
        <Guard name="The odds">
          <Odds />
        </Guard>
      </div>
    </div>
  );
}

/** The dock keeps its height, and a tall prompt rises over the panels above, so that a tap lays out nothing else. */
export function Dock(): ReactElement {
  return (
    <div className="dock">
      <div className="pane [contain:layout_size]">
        <Wings>
          <Face />
        </Wings>
        <NextButton />
      </div>
    </div>
  );
}

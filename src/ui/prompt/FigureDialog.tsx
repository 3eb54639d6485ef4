import type { ReactElement } from 'react';
import { OVERRIDE, signed, total, type Figure, type Override } from '../../engine/terms';
import { Dialog } from '../kit/Dialog';
import { closeDialog } from '../kit/dialogs';
import { NumberPad } from '../kit/NumberPad';

export interface Ruling {
  figure: Figure;
  /** Left out where single terms cannot be struck. */
  canStrike?: boolean;
  onOverride(override: Override): void;
}

export function FigureDialog({ figure, canStrike, onOverride }: Ruling): ReactElement {
  const terms = figure.terms.filter(({ label }) => label !== OVERRIDE);
  const struck = terms.filter((each) => each.struck).map(({ label }) => label);
  const rule = (override: Override): void => (closeDialog(), onOverride(override));
  return (
    <Dialog title={`${figure.label}: ${total(figure.terms)}`} width="narrow">
      <ul className="mb-3 divide-y">
        {figure.terms.map(({ label, value, struck: isStruck }, index) => (
          <li key={index} className="flex min-h-8 items-center gap-3 py-0.5">
            <span className="w-8 text-right font-display text-base font-semibold">{signed(value)}</span>
            <span className={`flex-1 ${isStruck ? 'text-dim line-through' : ''}`}>{label}</span>
            {label === OVERRIDE ? (
              <button className="btn text-xs" onClick={() => rule({ struck, total: null })}>
                Lift
              </button>
            ) : (
              canStrike && (
                <button
                  className="btn text-xs"
                  aria-label={`${isStruck ? 'Restore' : 'Strike out'} ${label}`}
                  onClick={() =>
                    rule({
                      struck: isStruck ? struck.filter((each) => each !== label) : [...struck, label],
                      total: null,
                    })
                  }
                >
                  {isStruck ? 'Restore' : 'Strike out'}
                </button>
              )
            )}
          </li>
        ))}
      </ul>
      <h3 className="heading mb-1.5">Override the total</h3>
      <NumberPad
        min={total(figure.terms) > 2 ? 0 : Math.min(-7, total(figure.terms))}
        max={99}
        current={total(figure.terms)}
        onPick={(wanted) => rule({ struck, total: wanted })}
      />
    </Dialog>
  );
}

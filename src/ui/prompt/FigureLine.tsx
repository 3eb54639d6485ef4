import type { ReactElement } from 'react';
import { OVERRIDE, signed, total, type Figure, type Override, type Term } from '../../engine/terms';
import { Dialog } from '../kit/Dialog';
import { closeDialog, openDialog } from '../kit/dialogs';
import { NumberPad } from '../kit/NumberPad';

/** "Cybercombat 4, Attack +5, Wounds −1". */
export function Terms({ terms }: { terms: Term[] }): ReactElement {
  return (
    <>
      {terms.map(({ label, value, struck }, index) => (
        <span key={index} className={struck ? 'line-through' : ''}>
          {index > 0 && ', '}
          {label}&nbsp;{index === 0 && value >= 0 ? value : signed(value)}
        </span>
      ))}
    </>
  );
}

interface Props {
  figure: Figure;
  /** Left out where single terms cannot be struck. */
  canStrike?: boolean;
  onOverride(override: Override): void;
}

function FigureDialog({ figure, canStrike, onOverride }: Props): ReactElement {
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

/** A number with its terms. One tap opens them; a second strikes one out or overrides the total. */
export function FigureLine({ onOverride, ...props }: Omit<Props, 'onOverride'> & Partial<Props>): ReactElement {
  const { label, terms } = props.figure;
  return (
    <button
      aria-label={`${label} terms`}
      aria-description={`${total(terms)}`}
      disabled={!onOverride}
      className="flex min-h-control max-w-full items-center gap-2 rounded border border-transparent px-1 text-left enabled:hover:border-edge"
      onClick={() => onOverride && openDialog(<FigureDialog {...props} onOverride={onOverride} />)}
    >
      <span className="min-w-6 text-center font-display text-lg font-semibold text-accent">{total(terms)}</span>
      <span className="text-xs leading-tight text-dim">
        <b className="font-semibold text-ink">{label}</b> <Terms terms={terms} />
      </span>
    </button>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { Reply } from '../../engine/commands';
import type { Choice, Prompt } from '../../engine/procedure';
import { Segmented } from '../kit/Segmented';
import { FigureLine } from './FigureLine';
import { RollPad } from './RollPad';
import { useTypedNumber } from '../kit/use-typed-number';

interface ChoicesProps {
  choices: Choice[];
  onPress(value: string): void;
  onPick(value: string): void;
}

function Choices({ choices, onPress, onPick }: ChoicesProps): ReactElement {
  const numeric = choices.length > 0 && choices.every(({ label }) => /^\d+$/.test(label));
  const numbered = (number: number): Choice | undefined =>
    numeric ? choices.find(({ label }) => label === String(number)) : choices[number - 1];
  const { element, typed } = useTypedNumber<HTMLDivElement>({
    accepts: (number) => Boolean(numbered(number)),
    onNumber: (number) => onPick(numbered(number)?.value ?? ''),
  });
  return (
    <div ref={element} className="flex flex-wrap gap-1">
      {choices.map(({ value, label, note, hindrance }) => (
        <button
          key={value}
          data-choice
          data-typed={(typed !== '' && numbered(Number(typed))?.value === value) || undefined}
          aria-label={label}
          aria-description={hindrance ?? note}
          className={
            numeric
              ? 'key'
              : `btn h-12 min-w-24 flex-col gap-0 px-3 leading-tight ${hindrance ? 'border-dashed border-edge bg-transparent text-dim' : 'border-edge'}`
          }
          onPointerDown={() => onPress(value)}
          onClick={() => onPick(value)}
        >
          {label}
          {(hindrance ?? note) && <span className="text-[11px] font-normal text-dim">{hindrance ?? note}</span>}
        </button>
      ))}
      {choices.length === 0 && <p className="py-3 text-dim">There is nothing to choose from.</p>}
    </div>
  );
}

interface Props {
  prompt: Prompt;
  appLabel?: string;
  /** Whether its figures can be overridden. */
  ruling?: boolean;
  /** Stands before the figures, on their line. */
  children?: ReactNode;
  /** The button for this reply has gone down. */
  onPress?(reply: Reply): void;
  onReply(reply: Reply): void;
}

/** The figures, options and answers of one request. It knows nothing of the store, so any screen can show it. */
export function PromptForm({ prompt, appLabel, ruling = true, children, onPress, onReply }: Props): ReactElement {
  const { key, figures, options } = prompt;
  return (
    <div className="space-y-1">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-0.5 empty:hidden">
        {children}
        {figures.map((figure) => (
          <FigureLine
            key={figure.key}
            figure={figure}
            canStrike
            onOverride={ruling ? (override) => onReply({ type: 'override', key: figure.key, override }) : undefined}
          />
        ))}
        {options.map((option) => (
          <div key={option.key} className="flex items-center gap-1.5">
            <span className="text-xs text-dim">{option.label}</span>
            <Segmented
              label={option.label}
              value={option.value}
              values={option.values}
              onPress={(value) => onPress?.({ type: 'pick', key: option.key, value })}
              onChange={(value) => onReply({ type: 'pick', key: option.key, value })}
            />
          </div>
        ))}
      </div>
      {prompt.type === 'roll' ? (
        <RollPad
          key={key}
          pad={prompt.pad}
          appLabel={appLabel ?? prompt.pad.appLabel ?? 'Roll for me'}
          onPress={(typed) => onPress?.({ type: 'roll', key, typed })}
          onRoll={(typed) => onReply({ type: 'roll', key, typed })}
        />
      ) : (
        <Choices
          key={key}
          choices={prompt.choices}
          onPress={(value) => onPress?.({ type: 'pick', key, value })}
          onPick={(value) => onReply({ type: 'pick', key, value })}
        />
      )}
    </div>
  );
}

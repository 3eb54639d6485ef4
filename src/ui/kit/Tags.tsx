import type { ReactElement } from 'react';
import type { Tone } from '../../engine/ruleset';

export function Tags({ states }: { states: { label: string; tone: Tone }[] }): ReactElement {
  return (
    <>
      {states.map(({ label, tone }, index) => (
        <span key={index} className="tag" data-tone={tone}>
          {label}
        </span>
      ))}
    </>
  );
}

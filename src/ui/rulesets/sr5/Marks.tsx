import type { ReactElement } from 'react';
import { numberValues } from '../../../engine/asks';
import type { Id } from '../../../engine/encounter';
import { ruleMarks } from '../../../rulesets/sr5/gm-edits';
import { MOST_MARKS } from '../../../rulesets/sr5/marks';
import type { TargetId } from '../../../rulesets/sr5/target';
import { dispatch } from '../../../store/session';
import { Segmented } from '../../kit/Segmented';

interface Props {
  label: string;
  holder: Id;
  target: TargetId;
  marks: number;
}

/** The GM's own say on how many marks someone holds. */
export function Marks({ label, holder, target, marks }: Props): ReactElement {
  return (
    <Segmented
      label={label}
      value={marks}
      values={numberValues(0, MOST_MARKS)}
      onChange={(value) =>
        dispatch({ type: 'step', name: ruleMarks.name, args: { holder, target, marks: value }, label: `Set ${label}` })
      }
    />
  );
}

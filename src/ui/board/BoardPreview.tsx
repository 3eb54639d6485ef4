import { useMemo, type ReactElement } from 'react';
import { useEncounter, useRuleset } from '../../store/hooks';
import { useView } from '../../store/view';
import { playersView } from '../../table/players-view';
import { BoardView } from './BoardView';

export function BoardPreview(): ReactElement {
  const [ruleset, encounter] = [useRuleset(), useEncounter()];
  const blank = useView((view) => view.boardBlank);
  const picture = useMemo(() => (blank ? null : playersView(ruleset, encounter)), [blank, ruleset, encounter]);
  return (
    <section
      aria-label="What the players see"
      className="flex size-full items-center justify-center p-2 [container-type:size]"
    >
      <div className="aspect-video w-[min(100cqw,177cqh)] overflow-hidden rounded border border-edge">
        <BoardView picture={picture} />
      </div>
    </section>
  );
}

import { useEffect, useRef, type ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { useStyle } from '../../store/tactics';
import { ownMove } from '../../table/own-move';
import { isShortcutFor } from '../kit/shortcut';
import { OwnMoveButton } from '../prompt/OwnMoveButton';
import { useTactics } from './use-tactics';

/** Lets the acting NPC play itself. */
export function AutoPlay({ actor }: { actor: Id }): ReactElement | null {
  const tactics = useTactics();
  const style = useStyle();
  const next = useDerived(
    (encounter) =>
      tactics && (ownMove(tactics, style, encounter, actor) ?? (encounter.icons[actor]?.stats.kind === 'ic' && 'idle')),
  );
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key.toUpperCase() === 'P' && !event.ctrlKey && !event.metaKey && isShortcutFor(event, button.current))
        button.current?.click();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
  if (!next) return null;
  if (next === 'idle') return <p className="px-2 text-xs text-dim">This IC has nothing to do just now</p>;
  const { command, ...words } = next;
  return <OwnMoveButton ref={button} aria-keyshortcuts="P" {...words} onClick={() => dispatch(command)} />;
}

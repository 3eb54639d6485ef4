import { Play } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import { targetName } from '../../engine/tactics';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { isShortcutFor } from '../kit/shortcut';
import { useStyle, useTactics } from './use-tactics';

/** Takes the action that the acting NPC would take in a forecast. The players' rolls are asked for as ever. */
export function AutoPlay({ actor }: { actor: Id }): ReactElement | null {
  const tactics = useTactics();
  const style = useStyle();
  const next = useDerived((encounter) => {
    const icon = encounter.icons[actor];
    const plan = icon && tactics?.plan(encounter, icon, { ...style, goal: null });
    if (!icon || !plan) return tactics && icon?.stats.kind === 'ic' ? 'idle' : null;
    const target = targetName(tactics, encounter, String(plan.picks.target));
    const name = `Let the ${icon.stats.kind === 'ic' ? 'IC' : 'NPC'} play`;
    return { plan, name, told: target ? `${plan.action}: ${target}` : plan.action };
  });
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
  return (
    <button
      ref={button}
      aria-keyshortcuts="P"
      aria-label={next.name}
      aria-description={next.told}
      className="btn h-12 border-accent px-3 leading-tight"
      onClick={() => dispatch({ type: 'act', actor, action: next.plan.action, picks: next.plan.picks })}
    >
      <Play size={15} className="text-accent" aria-hidden />
      <span className="text-left">
        {next.name}
        <span className="block max-w-40 truncate text-[10px] font-normal text-dim">{next.told}</span>
      </span>
    </button>
  );
}

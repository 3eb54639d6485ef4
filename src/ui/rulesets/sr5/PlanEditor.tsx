import { dequal } from 'dequal/lite';
import { MapPin } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { promptOf } from '../../../engine/commands';
import type { Id } from '../../../engine/encounter';
import { openWays } from '../../../rulesets/sr5/movement';
import type { Point } from '../../../rulesets/sr5/plan';
import { shapeOf } from '../../../rulesets/sr5/players-plan';
import { isActor, type Host, type Sr5Encounter } from '../../../rulesets/sr5/stats';
import { idOfTarget } from '../../../rulesets/sr5/target';
import { openDialog } from '../../kit/dialogs';
import { Captions } from './Captions';
import { aimNear, deselect, moveIcon, setPlan } from './commands';
import { ElementDialog } from './ElementDialog';
import { Landmarks, Tokens, type Moving } from './Pieces';
import { Layer, pathOf, PlanSheet, Sculpting } from './PlanDrawing';
import { cellAt } from './pointing';
import { adviceIn, captionsIn, sightingIn, tokensIn } from './scene';
import { Reach, Sight, sightText } from './Sight';
import { elementAt } from './sketch';
import { corner, isTap, type Gesture, type Tool } from './tools';
import { useGesture } from './use-gesture';

interface Props {
  encounter: Sr5Encounter;
  host: Host;
  selected: Id | null;
  tool: Tool;
  /** Stands beside the button that places an icon. */
  children: ReactNode;
}

export function PlanEditor({ encounter, host, selected, tool, children }: Props): ReactElement {
  const { plan } = host.stats;
  const [moving, setMoving] = useState<Moving | null>(null);
  const [tapped, setTapped] = useState<Gesture | null>(null);
  const [firstEnd, setFirstEnd] = useState<{ tool: Tool; at: Point } | null>(null);
  const [lifted, setLifted] = useState<Id | null>(null);
  const tokens = useMemo(() => tokensIn(encounter, host, selected), [encounter, host, selected]);
  const atHand =
    tool.draw || promptOf(encounter)
      ? undefined
      : (tokens.find(({ id }) => id === selected) ?? tokens.find(({ acting }) => acting));
  const placing = atHand?.id === lifted ? atHand : undefined;
  if (lifted && !placing) setLifted(null);
  if (firstEnd && firstEnd.tool !== tool) setFirstEnd(null);

  const { gesture, cursor, handlers } = useGesture((done) => {
    const isEnd = tool.byEnds && isTap(done);
    if (isEnd && !firstEnd) return setFirstEnd({ tool, at: corner(done.end) });
    setFirstEnd(null);
    const drawn = tool.draw?.(plan, isEnd && firstEnd ? { ...done, start: firstEnd.at } : done);
    if (!drawn) setTapped(done);
    else if (!dequal(drawn, plan)) setPlan(host, drawn, `Edit Sculpt: ${tool.name}`);
  });
  // On the click, not the release, or a finger's click would land on the dialog that it has just opened.
  const onClick = (): void => {
    if (!tapped) return;
    setTapped(null);
    if (placing) {
      setLifted(null);
      return moveIcon(placing, cellAt(tapped.end));
    }
    if (aimNear(host, tapped)) return;
    const element = elementAt(plan, tapped.end, tapped.reach);
    if (element) openDialog(<ElementDialog id={idOfTarget({ thing: host, element })} />);
    else deselect();
  };
  const dropFirstEnd = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !firstEnd) return;
    event.preventDefault();
    setFirstEnd(null);
  };

  const shapes = useMemo(
    () => ((gesture && tool.draw?.(plan, gesture)) ?? plan).elements.map((each) => shapeOf(encounter, host, each)),
    [encounter, host, plan, tool, gesture],
  );
  const captions = useMemo(() => captionsIn(encounter, host), [encounter, host]);
  const mover = encounter.icons[moving?.id ?? placing?.id ?? ''];
  const reach = useMemo(() => (isActor(mover) ? openWays(encounter, host, mover) : []), [encounter, host, mover]);
  const sighting = tool.draw || placing ? null : sightingIn(encounter, host, selected, moving);
  const advice = useMemo(() => adviceIn(encounter, host, selected), [encounter, host, selected]);
  const toolHint = tool.draw ? tool.hint : (advice ?? tool.hint);
  const hint = placing ? `Tap where ${placing.name} goes.` : firstEnd ? 'Tap the other end.' : toolHint;
  const pen = cursor ?? firstEnd?.at;

  return (
    <>
      <PlanSheet
        room="[grid-area:plan]"
        role="application"
        aria-label={`Floor plan of ${host.name}`}
        aria-description={tool.draw && 'The arrow keys move the pen. Enter begins and ends a stroke.'}
        tabIndex={tool.draw ? 0 : -1}
        className={`touch-none ${tool.draw || placing ? 'cursor-crosshair' : ''}`}
        onClick={onClick}
        onKeyDownCapture={dropFirstEnd}
        {...handlers}
      >
        <Reach cells={reach} />
        <Sculpting shapes={shapes} />
        <Captions captions={captions} elements={plan.elements} />
        {sighting && <Sight sighting={sighting} />}
        <div inert={Boolean(tool.draw ?? placing)} className={tool.draw ? 'opacity-50' : ''}>
          <Landmarks host={host} tokens={tokens} />
          <Tokens host={host} tokens={tokens} selected={selected} onMoving={setMoving} />
        </div>
        {tool.draw && (
          <Layer>
            {gesture && <path d={pathOf(gesture.start, gesture.end)} stroke="var(--accent)" strokeWidth={0.04} />}
            {pen && <circle cx={pen.x} cy={pen.y} r={0.3} stroke="var(--accent)" strokeWidth={0.1} />}
          </Layer>
        )}
      </PlanSheet>
      <output aria-label="Sight line" className={`plan-status ${sighting ? 'font-semibold' : 'text-dim'}`}>
        {sighting ? sightText(sighting) : hint}
      </output>
      <div className="plan-choices">
        {children}
        {/* Always there, so that the plan keeps its size. */}
        <button
          className="btn"
          disabled={!atHand}
          aria-pressed={placing !== undefined}
          onClick={() => setLifted(placing ? null : (atHand?.id ?? null))}
        >
          <MapPin size={15} aria-hidden className="shrink-0" />{' '}
          <span className="max-w-24 truncate">Place {atHand?.name}</span>
        </button>
      </div>
    </>
  );
}

import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { promptOf } from '../../engine/commands';
import { painted } from '../../store/after-paint';
import { SessionSource, type Source } from '../../store/hooks';
import { forgetHeld, heldIn, useSession, type Session, type Sessions } from '../../store/session';
import { whenPressIsOver } from '../kit/press';

function faceOf(session: Session | null | undefined, number: number): string | undefined {
  return session ? (promptOf(session.history.present.encounter)?.key ?? `actions ${number}`) : undefined;
}

const shownIn = ({ session, faces = 0 }: Sessions): string | undefined => faceOf(session, faces);
const comingIn = (sessions: Sessions): string | undefined =>
  faceOf(heldIn(sessions), sessions.foreseen?.faces ?? 0) ?? shownIn(sessions);

/** One source for a face's whole life, so that neither coming on stage nor going off renders anything again. */
function sourceOf(face: string): Source {
  let { session } = useSession.getState();
  return {
    ...useSession,
    getState() {
      const sessions = useSession.getState();
      const [isShown, isComing] = [shownIn(sessions) === face, comingIn(sessions) === face];
      if (isShown || isComing) session = (!isShown && heldIn(sessions)) || sessions.session;
      return isShown && isComing ? sessions : { session };
    },
  };
}

function Place({ face, offStage, children }: { face: string; offStage: boolean; children: ReactNode }): ReactElement {
  const [source] = useState(() => sourceOf(face));
  const element = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone, so the keyboard and the screen reader start again from the question.
  useEffect(() => {
    if (offStage) return;
    void painted().then(() => {
      if (document.activeElement?.matches('body, [aria-hidden] *'))
        element.current?.querySelector<HTMLElement>('[data-question]')?.focus({ preventScroll: true });
    });
  }, [offStage]);
  return (
    <div ref={element} aria-hidden={offStage || undefined} className="scenery absolute bottom-0 flex min-h-full w-full">
      <SessionSource value={source}>{children}</SessionSource>
    </div>
  );
}

/**
 * Shows the dock's face. While a button is held down, the face that it leads to is built and laid out off the screen.
 * The one before is taken apart there too, after the paint.
 */
export function Wings({ children }: { children: ReactNode }): ReactElement[] {
  const shown = useSession(shownIn);
  const coming = useSession(comingIn);
  useEffect(() => whenPressIsOver(forgetHeld), []);
  const [going, setGoing] = useState(shown);
  useEffect(() => void painted().then(() => setGoing(shown)), [shown]);
  return [...new Set([going, shown, coming])].flatMap((face) =>
    face === undefined ? (
      []
    ) : (
      <Place key={face} face={face} offStage={face !== shown}>
        {children}
      </Place>
    ),
  );
}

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

/** One source for a face's whole life, so that coming on stage renders nothing again. */
function sourceOf(face: string): Source {
  return {
    ...useSession,
    getState() {
      const sessions = useSession.getState();
      const [isShown, isComing] = [shownIn(sessions) === face, comingIn(sessions) === face];
      if (isShown) return isComing ? sessions : { session: sessions.session };
      return { session: (isComing && heldIn(sessions)) || null };
    },
  };
}

function Place({ face, waiting, children }: { face: string; waiting: boolean; children: ReactNode }): ReactElement {
  const [source] = useState(() => sourceOf(face));
  const element = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone, so the keyboard and the screen reader start again from the question.
  useEffect(() => {
    if (waiting) return;
    void painted().then(() => {
      if (document.activeElement === document.body)
        element.current?.querySelector<HTMLElement>('[data-question]')?.focus({ preventScroll: true });
    });
  }, [waiting]);
  return (
    <div
      ref={element}
      aria-hidden={waiting || undefined}
      className={`absolute bottom-0 flex min-h-full w-full will-change-transform ${waiting ? '[transform:translateX(-100%)]' : ''}`}
    >
      <SessionSource value={source}>{children}</SessionSource>
    </div>
  );
}

/** Shows the dock's face. While a button is held down, the face that it leads to is built and laid out off the screen. */
export function Wings({ children }: { children: ReactNode }): ReactElement[] {
  const shown = useSession(shownIn);
  const coming = useSession(comingIn);
  useEffect(() => whenPressIsOver(forgetHeld), []);
  return [...new Set([shown, coming])].flatMap((face) =>
    face === undefined ? (
      []
    ) : (
      <Place key={face} face={face} waiting={face !== shown}>
        {children}
      </Place>
    ),
  );
}

import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { promptOf } from '../../engine/commands';
import { SessionSource, type Source } from '../../store/hooks';
import { builtIn, forgetHeld, useSession, type Session, type Sessions } from '../../store/session';
import { whenPressIsOver } from '../kit/press';
import { usePainted } from '../kit/use-painted';

function faceOf(session: Session | null | undefined, number: number): string | undefined {
  return session ? (promptOf(session.history.present.encounter)?.key ?? `actions ${number}`) : undefined;
}

const shownIn = ({ session, faces = 0 }: Sessions): string | undefined => faceOf(session, faces);
const comingIn = (sessions: Sessions): string | undefined =>
  faceOf(builtIn(sessions), sessions.foreseen?.faces ?? 0) ?? shownIn(sessions);

/** One source for a face's whole life, so that neither coming on stage nor going off renders anything again. */
function sourceOf(face: string): Source {
  let { session } = useSession.getState();
  return {
    ...useSession,
    getState() {
      const sessions = useSession.getState();
      const [isShown, isComing] = [shownIn(sessions) === face, comingIn(sessions) === face];
      if (isShown || isComing) session = (!isShown && builtIn(sessions)) || sessions.session;
      return isShown && isComing ? sessions : { session };
    },
  };
}

interface PlaceProps {
  face: string;
  offStage: boolean;
  inert: boolean;
  children: ReactNode;
}

function Place({ face, offStage, inert, children }: PlaceProps): ReactElement {
  const [source] = useState(() => sourceOf(face));
  return (
    <div inert={inert} aria-hidden={offStage || undefined} className="scenery absolute bottom-0 flex min-h-full w-full">
      <SessionSource value={source}>{children}</SessionSource>
    </div>
  );
}

/**
 * Shows the dock's face. The one that a held button or Next's key leads to is built and laid out off the screen.
 * Those that are done with are taken apart there too, after the paint.
 */
export function Wings({ children }: { children: ReactNode }): ReactElement[] {
  const shown = useSession(shownIn);
  const coming = useSession(comingIn);
  useEffect(() => whenPressIsOver(forgetHeld), []);
  // A face that waits for a key must be out of Tab's reach. Waking it restyles all of it, so that follows the paint.
  const asleep = useSession(({ foreseen }) => (coming === shown || foreseen?.held ? undefined : coming));
  const wasShown = usePainted(shown);
  const wasAsleep = usePainted(asleep);
  return [...new Set([wasShown, wasAsleep, shown, coming])].flatMap((face) =>
    face === undefined ? (
      []
    ) : (
      <Place key={face} face={face} offStage={face !== shown} inert={face === asleep || face === wasAsleep}>
        {children}
      </Place>
    ),
  );
}

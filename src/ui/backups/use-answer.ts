import { useEffect, useState } from 'react';
import { isServerGone } from '../../saves/backup-client';
import { causeOf } from '../../store/notices';

const SERVER_GONE = 'The Hotsim server is not running, so backups can be neither written nor read.';

/** Asks the server once, and again if `ask` changes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): { answer?: Answer; fault?: string } {
  const [state, setState] = useState<{ answer?: Answer; fault?: string }>({});
  useEffect(() => {
    ask().then(
      (answer) => setState({ answer }),
      (error: unknown) => setState({ fault: isServerGone(error) ? SERVER_GONE : causeOf(error) }),
    );
  }, [ask]);
  return state;
}

import { useEffect, useState, type ReactElement } from 'react';
import type { Backup } from '../../saves/backup-format';
import { database } from '../../saves/database';
import { lostBackups } from '../../saves/lost-backups';
import { hasServer } from '../../store/server';
import { useStored } from '../../store/stored';
import { later } from '../kit/later';
import { openBackups } from './open-backups';

const RestoreOffer = later(() => import('./RestoreOffer'), 'RestoreOffer');

/** What is on disk, if the database has no encounter at all. One that the GM has emptied still has the deleted. */
async function allThatIsLost(): Promise<Backup[]> {
  return hasServer() && (await (await database()).count('heads')) === 0 ? lostBackups() : [];
}

export function Backups(): ReactElement {
  const isEmpty = useStored(({ heads }) => heads?.length === 0);
  const [lost, setLost] = useState<Backup[]>([]);
  useEffect(() => {
    if (isEmpty) allThatIsLost().then(setLost, () => undefined);
  }, [isEmpty]);
  return isEmpty && lost.length > 0 ? (
    <RestoreOffer
      heading="This browser has no encounters, but there are backups on disk:"
      lost={lost}
      onRestored={() => setLost([])}
    >
      <button className="btn" onClick={openBackups}>
        Choose which
      </button>
    </RestoreOffer>
  ) : (
    <button className="btn" onClick={openBackups}>
      Backups
    </button>
  );
}

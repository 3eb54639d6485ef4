import { useEffect, useState, type ReactElement } from 'react';
import { useDerived } from '../../store/hooks';
import { reporting } from '../../store/notices';
import { Guard } from '../kit/Guard';
import { later } from '../kit/later';
import { checkOnParty } from '../library/open-library';
import { Order } from '../order/Order';
import './dashboard.css';
import { Dock } from './Dock';
import { SaveFault } from './SaveFault';
import { onShortcut } from './shortcuts';
import { TopBar } from './TopBar';

const Stage = later(() => import('./Stage'), 'Stage');
const Side = later(() => import('./Side'), 'Side');

/** False until the order and the actions have been painted; the other panels load after that. */
function usePainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => setPainted(true)));
    return () => cancelAnimationFrame(frame);
  }, []);
  return painted;
}

function WhoseTurn(): ReactElement {
  const name = useDerived((encounter, { order }) => encounter.icons[order.actor(encounter) ?? '']?.name);
  return (
    <p role="status" className="sr-only">
      {name && `${name} to act`}
    </p>
  );
}

export function Dashboard(): ReactElement {
  const painted = usePainted();
  useEffect(() => {
    if (!painted) return;
    void reporting('The board cannot be shown.', async () => (await import('../../store/board')).startBoardFeed());
    return checkOnParty();
  }, [painted]);
  useEffect(() => {
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  }, []);
  return (
    <div className="dashboard">
      <Guard name="The top bar">
        <TopBar />
      </Guard>
      <SaveFault />
      <main className="contents">
        <div className="flex flex-col border-r bg-panel contain-strict [grid-area:order]">
          <Guard name="The initiative order">
            <Order />
            <WhoseTurn />
          </Guard>
        </div>
        <Guard name="The dock">
          <Dock painted={painted} />
        </Guard>
        <div className="grid-ground flex flex-col contain-strict [grid-area:stage] max-lg:portrait:border-b">
          <Guard name="The map">{painted && <Stage />}</Guard>
        </div>
        <div className="flex flex-col border-l bg-panel contain-strict [grid-area:side]">
          <Guard name="The inspector and the log">{painted && <Side />}</Guard>
        </div>
      </main>
    </div>
  );
}

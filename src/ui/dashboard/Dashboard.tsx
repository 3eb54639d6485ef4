import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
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

function Pane({ name, cell, children }: { name: string; cell: string; children: ReactNode }): ReactElement {
  return (
    <div className={`relative ${cell}`}>
      <div className="pane">
        <Guard name={name}>{children}</Guard>
      </div>
    </div>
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
      <Pane name="The top bar" cell="h-12 max-lg:portrait:h-24 border-b bg-panel box-content [grid-area:top]">
        <TopBar />
      </Pane>
      <SaveFault />
      <main className="contents">
        <Pane name="The initiative order" cell="border-r bg-panel [grid-area:order]">
          <Order />
          <WhoseTurn />
        </Pane>
        <Guard name="The dock">
          <Dock painted={painted} />
        </Guard>
        <Pane name="The map" cell="grid-ground [grid-area:stage] max-lg:portrait:border-b">
          {painted && <Stage />}
        </Pane>
        <Pane name="The inspector and the log" cell="border-l bg-panel [grid-area:side]">
          {painted && <Side />}
        </Pane>
      </main>
    </div>
  );
}

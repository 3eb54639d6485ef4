import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useView } from '../../store/view';
import { Guard } from '../kit/Guard';
import { Order } from '../order/Order';
import './dashboard.css';
import { Dock } from './Dock';
import { fromRest } from './from-rest';
import { SaveFault } from './SaveFault';
import { listenFor, SHORTCUTS } from './shortcuts';
import { TopBar } from './TopBar';

const Stage = fromRest('Stage');
const Duties = fromRest('Duties');
const Side = fromRest('Side');

interface PaneProps {
  name: string;
  cell: string;
  /** With a tall dock: see `clearDock`. Under a prompt, the order's rows matter more than Add. */
  rises?: 'always' | 'unless-asking';
  children: ReactNode;
}

function Pane({ name, cell, rises, children }: PaneProps): ReactElement {
  return (
    <div className={`relative ${cell}`}>
      <div className="pane" data-rises={rises}>
        <Guard name={name}>{children}</Guard>
      </div>
    </div>
  );
}

export function Dashboard(): ReactElement {
  const enlarged = useView((view) => view.enlarged);
  useEffect(() => listenFor(SHORTCUTS), []);
  return (
    <div className="dashboard" data-enlarged={enlarged || undefined}>
      <Pane
        name="The top bar"
        cell="h-12 max-lg:h-[calc(2*var(--control)+8px)] border-b bg-panel box-content [grid-area:top]"
      >
        <TopBar />
      </Pane>
      <div className="[grid-area:fault]">
        <SaveFault />
        <Guard name="The line to the board">
          <Duties />
        </Guard>
      </div>
      <main className="contents">
        <Pane name="The initiative order" cell="flank border-r bg-panel [grid-area:order]" rises="unless-asking">
          <Order />
        </Pane>
        <Guard name="The dock">
          <Dock />
        </Guard>
        <Pane name="The map" cell="grid-ground [grid-area:stage] max-lg:portrait:border-b">
          <Stage />
        </Pane>
        <Pane name="The inspector and the log" cell="flank border-l bg-panel [grid-area:side]" rises="always">
          <Side />
        </Pane>
      </main>
    </div>
  );
}

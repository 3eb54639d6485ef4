import { ChartColumn, EyeOff, Maximize2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDerived, useRuleset } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { showStage } from '../../store/show-stage';
import { toggleBlank, useView } from '../../store/view';
import { Guard } from '../kit/Guard';
import { IconButton } from '../kit/IconButton';
import { later } from '../kit/later';
import { Switch } from '../kit/Switch';
import { Trailing } from '../kit/Trailing';
import { usePanels } from '../rulesets/panels';
import { openForecast } from './tool-commands';

const MAP = { name: 'Map', Panel: later(() => import('../map/NodeMap'), 'NodeMap') };
const PREVIEW = { name: 'Board', Panel: later(() => import('../board/BoardPreview'), 'BoardPreview') };
const FORECAST = { name: 'Forecast', Panel: later(() => import('../forecast/Forecast'), 'Forecast') };

function AskEveryRoll(): ReactElement {
  const on = useDerived(({ askEveryRoll }) => askEveryRoll);
  return (
    <Switch
      label="Ask for every roll"
      on={on}
      onChange={(value) => dispatch({ type: 'set', path: ['askEveryRoll'], value, label: 'Ask for every roll' })}
    />
  );
}

/** The middle of the dashboard: the map, or whichever panel has taken its place. */
export function Stage(): ReactElement {
  const panels = usePanels(useRuleset().id);
  const stages = panels?.stages ?? [];
  const stage = useView((view) => view.stage);
  const blank = useView((view) => view.boardBlank);
  const enlarged = useView((view) => view.enlarged);
  const tabs = [...stages.filter(({ first }) => first), MAP, ...stages.filter(({ first }) => !first), PREVIEW];
  const { name, Panel } = [...tabs, FORECAST].find((each) => each.name === stage) ?? tabs[0] ?? MAP;
  return (
    <>
      <div className="flex items-center gap-x-0.5 border-b bg-panel px-1.5 py-1 text-xs">
        <div role="group" aria-label="Panels" className="flex min-w-0 gap-0.5 overflow-x-auto [scrollbar-width:none]">
          {tabs.map((tab) => (
            <button
              key={tab.name}
              className="btn btn-quiet px-1 -outline-offset-2 xl:px-2"
              aria-pressed={tab.name === name}
              onClick={() => showStage(tab.name)}
            >
              {tab.name}
            </button>
          ))}
          <button
            className="btn btn-quiet px-1 -outline-offset-2 xl:px-2"
            aria-pressed={name === FORECAST.name}
            onClick={openForecast}
          >
            <ChartColumn size={15} aria-hidden className="max-xl:hidden" /> Simulate
          </button>
        </div>
        <span className="ml-auto w-24 shrink-0 leading-tight text-dim max-xl:border-l max-xl:pl-1.5 xl:mr-1.5 xl:w-auto">
          <AskEveryRoll />
        </span>
        <button
          className="btn btn-quiet"
          aria-label="Blank the board"
          title="Blank the board (B)"
          aria-pressed={blank}
          onClick={toggleBlank}
        >
          <EyeOff size={15} aria-hidden /> {blank && <span className="max-xl:hidden">Board is blank</span>}
        </button>
        <IconButton
          icon={Maximize2}
          label="Enlarge the panel"
          aria-pressed={enlarged}
          onClick={() => useView.setState({ enlarged: !enlarged })}
        />
      </div>
      {/* Were the flex item itself contained, Safari would give a panel no height to fill. */}
      <div className="relative min-h-0 flex-1">
        <div className="absolute inset-0 overflow-hidden contain-strict">
          <Guard key={name} name={`The ${name.toLowerCase()}`}>
            <Trailing>{panels && <Panel />}</Trailing>
          </Guard>
        </div>
      </div>
    </>
  );
}

import { ConnectionMode, ReactFlow, ReactFlowProvider, useReactFlow, useViewportStore } from '@xyflow/react';
import type { Edge, Node } from '@xyflow/react';
import { Maximize, Network, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Encounter, Id } from '../../engine/encounter';
import { links } from '../../engine/links';
import { LINK, PRESENCE, targetsOf } from '../../engine/relations';
import { useDerived, useRuleset } from '../../store/hooks';
import { reporting } from '../../store/notices';
import { currentSession, dispatch } from '../../store/session';
import { select, useView } from '../../store/view';
import { clearDock } from '../dashboard/clear-of-dock';
import { openAdd } from '../dashboard/tool-commands';
import { Guard } from '../kit/Guard';
import { IconButton } from '../kit/IconButton';
import { usePanels } from '../rulesets/panels';
import { CARD, heightsIn, inStep, measuredIn, MOST_DRAWN_UNSEEN, stacked, withThoseBelow } from './flow-nodes';
import { AmongCards, Link } from './Link';
import './map.css';
import { NodeCard } from './NodeCard';

/** A larger map has been panned by the GM, and must stay where it was put. */
const MOST_REFITTED = 3;
/** Any smaller and a card cannot be read, so the map then opens on the part around the players. */
const READABLE_ZOOM = 0.62;
const MARGIN = 14;
/** The room for a row or a column of buttons. */
const TOOLS = 56;

const NODE_TYPES = { card: NodeCard };
const EDGE_TYPES = { link: Link };

/** As many cards around the selected node, or else `centre`, as can be read whole in this much room. */
function nodesToShow(flow: Node[], centre: Id | undefined, width: number, height: number): Node[] {
  const withId = (wanted: Id | null | undefined): Node | undefined => flow.find(({ id }) => id === wanted);
  const { x, y } = (withId(useView.getState().selected) ?? withId(centre) ?? flow[0])?.position ?? { x: 0, y: 0 };
  const heights = heightsIn(flow);
  const distance = ({ position }: Node): number => Math.hypot((position.x - x) / width, (position.y - y) / height);
  const shown: Node[] = [];
  let [left, right, top, bottom] = [x, x, y, y];
  for (const node of flow.toSorted((first, second) => distance(first) - distance(second))) {
    const { id, position } = node;
    [left, right] = [Math.min(left, position.x), Math.max(right, position.x + CARD.width)];
    [top, bottom] = [Math.min(top, position.y), Math.max(bottom, position.y + (heights.get(id) ?? CARD.height))];
    if (shown.length > 0 && Math.min(width / (right - left), height / (bottom - top)) < READABLE_ZOOM) break;
    shown.push(node);
  }
  return shown;
}

/** The last node that the first player in the Matrix has entered. */
function playersNode(encounter: Encounter): Id | undefined {
  for (const id in encounter.relations[PRESENCE])
    if (encounter.icons[id]?.side === 'player') return targetsOf(encounter, PRESENCE, id).at(-1);
  return undefined;
}

async function tidy(flow: Node[]): Promise<void> {
  const { layOut } = await import('./layout');
  const { encounter } = currentSession().history.present;
  dispatch({ type: 'position', positions: layOut(Object.keys(encounter.nodes), links(encounter), heightsIn(flow)) });
}

function Flow(): ReactElement {
  const nodes = useDerived((encounter) => encounter.nodes);
  const linked = useDerived(({ relations }) => relations[LINK]);
  const [flow, setFlow] = useState(() => ({ from: nodes, nodes: inStep([], nodes) }));
  if (flow.from !== nodes) setFlow({ from: nodes, nodes: inStep(flow.nodes, nodes) });
  const shown = useMemo(() => stacked(flow.nodes), [flow.nodes]);
  const edges = useMemo(
    () =>
      links({ relations: { [LINK]: linked ?? {} } }).map(([source, target]): Edge => ({
        id: `${source}-${target}`,
        source,
        target,
        type: 'link',
        selectable: false,
      })),
    [linked],
  );

  const { MapTools } = usePanels(useRuleset().id) ?? {};
  const { fitView, getNodes, zoomIn, zoomOut } = useReactFlow();
  const width = useViewportStore((viewport) => viewport.width);
  const height = useViewportStore((viewport) => viewport.height);
  // A low, wide map, as on an upright tablet, has no height to spare, so its buttons stand at the side.
  const isLow = width > 2 * height;
  const [side, top, bottom] = [isLow ? TOOLS : MARGIN, MapTools ? TOOLS : MARGIN, isLow ? MARGIN : TOOLS];
  const fit = useMemo(
    () => ({ padding: { x: `${side}px`, top: `${top}px`, bottom: `${bottom}px` }, maxZoom: 1.1 }) as const,
    [side, top, bottom],
  );
  const [across, down] = [width - 2 * side, height - top - bottom];
  const centre = useDerived(playersNode);
  const count = flow.nodes.length;
  // A card grows as icons are added to it, and could run off the map's foot.
  const tallest = Math.max(0, ...flow.nodes.map(({ measured }) => (count <= MOST_REFITTED && measured?.height) || 0));
  // Until it has been drawn, a card is taken to be empty.
  const isMeasured = flow.nodes.every(({ measured }) => measured?.height);
  useEffect(() => {
    if (isMeasured) void fitView({ ...fit, nodes: nodesToShow(getNodes(), centre, across, down) });
  }, [fitView, getNodes, fit, centre, across, down, count, tallest, isMeasured]);

  const storePositions = (moved: Node[]): void => {
    const changed = withThoseBelow(moved, flow.nodes, nodes).filter(
      ({ id, position }) => Math.round(position.x) !== nodes[id]?.x || Math.round(position.y) !== nodes[id]?.y,
    );
    if (changed.length > 0)
      dispatch({ type: 'position', positions: Object.fromEntries(changed.map(({ id, position }) => [id, position])) });
  };

  return (
    <AmongCards flow={shown}>
      <ReactFlow
        nodes={shown}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        minZoom={0.1}
        maxZoom={1.6}
        onlyRenderVisibleElements={count > MOST_DRAWN_UNSEEN}
        connectionMode={ConnectionMode.Loose}
        connectionRadius={110}
        edgesFocusable={false}
        elevateEdgesOnSelect={false}
        deleteKeyCode={null}
        zoomOnDoubleClick={false}
        nodeDragThreshold={6}
        onNodesChange={(changes) => {
          // A move leaves the lowered cards where the GM sees them, or they could change places.
          const isMove = changes.getByType('position').length > 0;
          setFlow(({ from, nodes }) => ({ from, nodes: measuredIn(changes.applyTo(isMove ? stacked(nodes) : nodes)) }));
        }}
        onNodeDragStop={(_event, _node, moved) => storePositions(moved)}
        onKeyUp={({ key, target }) => {
          const id = (target as HTMLElement).dataset.id;
          if (id && key === 'Enter') select(id);
          if (id && key.startsWith('Arrow')) storePositions(flow.nodes.filter(({ selected }) => selected));
        }}
        onNodeClick={(_event, { id }) => select(id)}
        onPaneClick={() => select(null)}
        onConnect={({ source, target }) =>
          source !== target && dispatch({ type: 'link', from: source, to: target, linked: true })
        }
      />
      {count === 0 && (
        <div className="absolute inset-0 flex flex-col items-center justify-center gap-3 text-dim">
          The map is empty.
          <button className="btn" onClick={openAdd}>
            Add a node
          </button>
        </div>
      )}
      <div className="pointer-events-none absolute inset-x-1.5 top-1.5 flex flex-wrap gap-1 text-xs *:pointer-events-auto">
        <Guard name="The map’s tools">{MapTools && <MapTools />}</Guard>
      </div>
      <div
        ref={clearDock}
        data-rises="always"
        className={`absolute bottom-1.5 left-1.5 flex rounded border bg-panel ${isLow ? 'flex-col' : ''}`}
      >
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => void zoomOut()} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => void zoomIn()} />
        <IconButton icon={Maximize} label="Show the whole map" onClick={() => void fitView(fit)} />
        <IconButton
          icon={Network}
          label="Tidy the map"
          disabled={count < 2}
          onClick={() =>
            void reporting('The map could not be tidied.', () => tidy(flow.nodes).then(() => fitView(fit)))
          }
        />
      </div>
    </AmongCards>
  );
}

export function NodeMap(): ReactElement {
  return (
    <ReactFlowProvider>
      <Flow />
    </ReactFlowProvider>
  );
}

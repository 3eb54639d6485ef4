import { oldestFirst, type Encounter } from '../engine/encounter';
import { links } from '../engine/links';
import { iconsIn } from '../engine/relations';
import { kindOf, type Ruleset } from '../engine/ruleset';
import type { PlayersView } from '../table/players-view';

export type MapPicture = Pick<PlayersView, 'nodes' | 'links'>;

const ROOM = 24;

/** Where a caption would be cut off, its words give way to its numbers. */
function ratingsOnly(caption: string): string {
  const rated = caption.split(' · ').filter((part) => /\d/.test(part));
  return caption.length > ROOM && rated.length > 0 ? rated.join(' · ') : caption;
}

/** The whole map, secrets and all, in the shape that the board's map is drawn from. */
export function gmMap(ruleset: Ruleset, encounter: Encounter): MapPicture {
  const nodes = oldestFirst(encounter.nodes);
  const places = new Map(nodes.map(({ id }, place) => [id, place]));
  return {
    nodes: nodes.map((node) => {
      const { caption, tone } = ruleset.nodeSummary(encounter, node);
      return {
        name: node.name,
        glyph: kindOf(ruleset.nodeKinds, node.stats).glyph,
        tone,
        x: node.x,
        y: node.y,
        states: caption ? [{ label: ratingsOnly(caption), tone: 'plain' }] : [],
        icons: iconsIn(encounter, node.id).map(({ name, stats, side }) => ({
          name,
          glyph: kindOf(ruleset.iconKinds, stats).glyph,
          enemy: side === 'enemy',
        })),
      };
    }),
    links: links(encounter).map(([from, to]) => [places.get(from) ?? 0, places.get(to) ?? 0]),
  };
}

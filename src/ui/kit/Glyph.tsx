import { memo, type ReactElement, type SVGProps } from 'react';
import type { Glyph as GlyphName } from '../../engine/ruleset';

const HEXAGON = 'M12 2l9 5v10l-9 5-9-5V7z';

/** Outlines in a 24 by 24 square. */
export const GLYPH_PATHS: Record<GlyphName, string> = {
  person: 'M12 3a4 4 0 100 8 4 4 0 000-8zM4 21c0-4 3-7 8-7s8 3 8 7z',
  circle: 'M12 3a9 9 0 100 18 9 9 0 000-18zm0 6a3 3 0 100 6 3 3 0 000-6z',
  diamond: 'M12 2l9 10-9 10-9-10z',
  star: 'M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z',
  shield: 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z',
  square: 'M4 4h16v16H4z',
  triangle: 'M12 3l10 18H2z',
  pentagon: 'M12 2l10 8-4 11H6L2 10z',
  hexagon: HEXAGON,
  'double-hexagon': `${HEXAGON}M12 7l4.5 2.5v5L12 17l-4.5-2.5v-5z`,
  octagon: 'M8 2h8l6 6v8l-6 6H8l-6-6V8z',
  cylinder: 'M4 6c0-4 16-4 16 0v12c0 4-16 4-16 0zm0 0c0 4 16 4 16 0',
  gate: 'M3 21V4h18v17h-5v-7a4 4 0 00-8 0v7z',
  bowtie: 'M3 5l18 14V5L3 19z',
  chip: 'M6 6h12v12H6zM10 2v4m4-4v4m-4 12v4m4-4v4M2 10h4m-4 4h4m12-4h4m-4 4h4',
};

export const Glyph = memo(function Glyph({
  name,
  ...rest
}: { name: GlyphName } & SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 24 24" width="1.15em" height="1.15em" aria-hidden className="shrink-0" {...rest}>
      <path
        d={GLYPH_PATHS[name]}
        fill="currentColor"
        fillOpacity={0.16}
        stroke="currentColor"
        strokeWidth={1.9}
        strokeLinejoin="round"
      />
    </svg>
  );
});

import { useSyncExternalStore } from 'react';

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

function onFontsLoaded(changed: () => void): () => void {
  document.fonts.addEventListener('loadingdone', changed);
  return () => document.fonts.removeEventListener('loadingdone', changed);
}

/** It is not measured on the page, where the copy for the printer has no size. */
function textWidth(words: string, font: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) return 0;
  ruler.font = font;
  // The page has tabular figures, which a canvas lacks.
  return ruler.measureText(words.replace(/\d/g, '0')).width;
}

/** How wide the words are in a CSS font. It follows a face that loads late. */
export function useTextWidth(words: string, font: string): number {
  return useSyncExternalStore(onFontsLoaded, () => textWidth(words, font));
}

import { afterPaint } from '../../store/after-paint';

/** A prompt that rises no further is not worth hiding a row for. */
const SLIGHT_PX = 6;

/** The dock may also hold its last or its next face, off the screen. */
export function shownFace(): HTMLElement | null {
  return document.querySelector('.scenery:not([aria-hidden]) > .face');
}

/** The height of the part's last row, if a prompt may cover it. It is covered whole, and not while it has the focus. */
function coverable(part: HTMLElement, face: HTMLElement): number {
  const row = part.dataset.rises === 'unless-asking' && face.matches('.asking') ? part.lastElementChild : null;
  return row && !row.matches(':focus-within') ? row.getBoundingClientRect().height : 0;
}

/**
 * A tall face of the dock rises over the panels. A frame later, whatever is marked `data-rises` and stands at its
 * panel's foot rises with it. What is marked `unless-asking` leaves its last row under a prompt.
 */
export const clearDock = afterPaint(() => {
  const face = shownFace();
  if (!face) return;
  const { top } = face.getBoundingClientRect();
  const rises = [...document.querySelectorAll<HTMLElement>('[data-rises]')].map((part) => {
    const overlap = (part.offsetParent?.getBoundingClientRect().bottom ?? 0) - top;
    return { part, rise: overlap > SLIGHT_PX ? overlap - coverable(part, face) : Math.max(0, overlap) };
  });
  for (const { part, rise } of rises) part.style.marginBottom = `${rise}px`;
});

/** Does so whenever the face changes or grows, or the focus moves. Returns the way to stop. */
export function keepClearOfDock(): (() => void) | undefined {
  const wings = document.querySelector('.dock > .pane');
  if (!wings) return undefined;
  const sizes = new ResizeObserver(clearDock);
  const watchFaces = (): void => {
    sizes.disconnect();
    const face = shownFace();
    if (face) sizes.observe(face);
  };
  const faces = new MutationObserver(watchFaces);
  faces.observe(wings, { childList: true });
  watchFaces();
  document.addEventListener('focusin', clearDock);
  return () => {
    document.removeEventListener('focusin', clearDock);
    faces.disconnect();
    sizes.disconnect();
  };
}

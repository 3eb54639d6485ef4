import { afterPaint } from '../../store/after-paint';

/** The dock may also hold its last or its next face, off the screen. */
export function shownFace(): HTMLElement | null {
  return document.querySelector('.scenery:not([aria-hidden]) > .face');
}

/**
 * A tall face of the dock rises over the panels. A frame later, whatever is marked `data-rises` and stands at its
 * panel's foot rises with it. What is marked `unless-asking` stays under a prompt.
 */
export const clearDock = afterPaint(() => {
  const face = shownFace();
  if (!face) return;
  const { top } = face.getBoundingClientRect();
  const rises = [...document.querySelectorAll<HTMLElement>('[data-rises]')].map((part) => {
    const stays = part.dataset.rises === 'unless-asking' && face.matches('.asking');
    const foot = part.offsetParent?.getBoundingClientRect().bottom ?? 0;
    return { part, rise: stays ? 0 : Math.max(0, foot - top) };
  });
  for (const { part, rise } of rises) part.style.marginBottom = `${rise}px`;
});

/** Does so whenever the face changes or grows. Returns the way to stop. */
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
  return () => {
    faces.disconnect();
    sizes.disconnect();
  };
}

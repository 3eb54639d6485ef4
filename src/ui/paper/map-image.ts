const SHARPNESS = 2;
/** Browsers refuse a much larger canvas. */
const LONGEST_SIDE = 4096;
const PAINTS = ['fill', 'stroke'] as const;
/** XML has no way to write these, and a pasted name may hold one. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A drawn map as a file that stands alone: its theme's colours are written into each shape. */
export function svgOf(drawn: SVGSVGElement): Blob {
  const svg = drawn.cloneNode(true) as SVGSVGElement;
  const copies = svg.querySelectorAll('path, rect, text');
  drawn.querySelectorAll('path, rect, text').forEach((shape, place) => {
    const style = getComputedStyle(shape);
    for (const paint of PAINTS) copies[place]?.setAttribute(paint, style[paint]);
  });
  for (const glyph of svg.querySelectorAll('[color]')) glyph.removeAttribute('color');
  const { x, y, width, height } = drawn.viewBox.baseVal;
  const ground = document.createElementNS(svg.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ x, y, width, height, fill: 'white' }))
    ground.setAttribute(name, String(value));
  svg.prepend(ground);
  for (const [name, value] of Object.entries({ width, height, 'font-family': 'Inter, sans-serif' }))
    svg.setAttribute(name, String(value));
  return new Blob([new XMLSerializer().serializeToString(svg).replace(NOT_XML, '')], { type: 'image/svg+xml' });
}

export async function pngOf(drawn: SVGSVGElement): Promise<Blob> {
  const { width, height } = drawn.viewBox.baseVal;
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(width, height));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgOf(drawn)) });
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

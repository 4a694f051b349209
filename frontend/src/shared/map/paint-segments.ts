import type { Point } from '#common/geo/geo.js';
import { pixelOf, type Viewport } from './viewport';

export type Segment = readonly [Point, Point];

const SEGMENTS_PER_FRAME = 1500;
/** Thousands of faint lines still add up to a solid patch. */
const DENSE_OPACITY = 0.55;

/** The more lines, the fainter each, so that streets show through where they crowd. */
function lineOpacity(count: number): number {
  return Math.max(0.03, Math.min(0.8, 4 / Math.sqrt(count)));
}

/**
 * Paints straight lines on a new canvas, a batch each frame so that touches are never kept
 * waiting. Returns the way to cancel.
 */
export function paintSegments(
  segments: readonly Segment[],
  colour: string,
  area: Viewport,
  onPainted: (picture: HTMLCanvasElement) => void,
): () => void {
  const picture = document.createElement('canvas');
  picture.width = area.width;
  picture.height = area.height;
  const pen = picture.getContext('2d', { willReadFrequently: true });
  if (!pen) return () => undefined;
  pen.strokeStyle = colour;
  pen.globalAlpha = lineOpacity(segments.length);
  const isDense = segments.length > SEGMENTS_PER_FRAME;
  // Canvases have a fast path for lines of one pixel.
  pen.lineWidth = isDense ? 1 : 2;
  if (isDense) picture.style.opacity = String(DENSE_OPACITY);

  const paintFrom = (first: number): void => {
    for (const [start, end] of segments.slice(first, first + SEGMENTS_PER_FRAME)) {
      const from = pixelOf(start, area);
      const to = pixelOf(end, area);
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
    // Strokes are only queued until the pixels are used; without this they would all land at once.
    pen.getImageData(0, 0, 1, 1);
    const next = first + SEGMENTS_PER_FRAME;
    if (next < segments.length) frame = requestAnimationFrame(() => paintFrom(next));
    else onPainted(picture);
  };
  let frame = requestAnimationFrame(() => paintFrom(0));
  return () => cancelAnimationFrame(frame);
}

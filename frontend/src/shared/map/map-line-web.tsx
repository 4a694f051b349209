import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { MapAnchor } from './map-anchor';
import { useMap } from './map-context';
import styles from './markers.module.css';
import { paintSegments, type Segment } from './paint-segments';
import type { Viewport } from './viewport';

/** Painted beyond each edge, in pixels, so that a short pan uncovers no gap. */
const OVERHANG = 160;

interface Props {
  segments: readonly Segment[];
  colour: string;
}

/**
 * Any number of straight lines, as one picture that is repainted when the map comes to rest.
 * While the map moves, it costs as much as one marker.
 */
export function MapLineWeb({ segments, colour }: Props): ReactNode {
  const { surface, viewport, watchMoves } = useMap();
  const [painted, setPainted] = useState<{ picture: HTMLCanvasElement; area: Viewport }>();
  const holder = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!surface) return;
    const { width, height } = viewport;
    const area = { ...viewport, width: width + 2 * OVERHANG, height: height + 2 * OVERHANG };
    return paintSegments(segments, colour, area, (picture) => setPainted({ picture, area }));
  }, [surface, viewport, segments, colour]);

  useLayoutEffect(() => {
    if (!surface || !painted) return;
    const { picture, area } = painted;
    const followZoom = (): void => {
      const scale = 2 ** (surface.view().zoom - area.zoom);
      picture.style.transform = `translate(-50%, -50%) scale(${scale})`;
    };
    followZoom();
    holder.current?.replaceChildren(picture);
    return watchMoves(followZoom);
  }, [surface, painted, watchMoves]);

  if (!painted) return null;
  return (
    <MapAnchor point={painted.area.centre} layer="lines">
      <div ref={holder} aria-hidden className={styles.lineWeb} data-lines={segments.length} />
    </MapAnchor>
  );
}

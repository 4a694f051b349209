import { useEffect, useRef, type ReactNode } from 'react';
import type { Point } from '#common/geo/geo.js';
import { useMapCamera } from '../../map/camera';
import { DraggablePin } from '../../map/draggable-pin';
import { MapView } from '../../map/map-view';
import { useReportTexts } from './texts';

const STREET_ZOOM = 16;

interface PinMapProps {
  point: Point | null;
  onMove: (point: Point) => void;
}

export function PinMap({ point, onMove }: PinMapProps): ReactNode {
  const t = useReportTexts();
  const camera = useMapCamera();
  const dragged = useRef<Point | null>(null);

  // A tap on the whole city is a rough guess, so the map closes in. It holds still for a drag.
  useEffect(() => {
    if (point && point !== dragged.current) camera.show(point, STREET_ZOOM);
  }, [camera, point]);

  return (
    <MapView label={t.pinMap} camera={camera} onClick={(click) => onMove(click.point)}>
      {point && (
        <DraggablePin point={point} label={t.pin} onMove={(to) => onMove((dragged.current = to))} />
      )}
    </MapView>
  );
}

import { useEffect } from 'react';
import type { Circle, Line } from './kit';
import { useMap } from './map-context';

export function MapCircle({ centre: { lat, lng }, radius, colour }: Circle): null {
  const { surface } = useMap();
  useEffect(
    () => surface?.drawCircle({ centre: { lat, lng }, radius, colour }),
    [surface, lat, lng, radius, colour],
  );
  return null;
}

type LineProps = Pick<Line, 'points' | 'colour'> & Partial<Line>;

export function MapLine(props: LineProps): null {
  const { points, colour, width = 5, muted = false } = props;
  const { surface } = useMap();
  useEffect(
    () => surface?.drawLine({ points, colour, width, muted }),
    [surface, points, colour, width, muted],
  );
  return null;
}

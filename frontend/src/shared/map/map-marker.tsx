import { type ReactNode, useState } from 'react';
import type { Point } from '#common/geo/geo.js';
import { MapAnchor } from './map-anchor';
import styles from './markers.module.css';

interface Props {
  point: Point;
  label: string;
  /** The part of the face that lies on the point. */
  anchor?: 'centre' | 'bottom';
  selected?: boolean;
  onClick?: () => void;
  children: ReactNode;
}

/** One marker: a button, or an image when there is nothing to open. */
export function MapMarker(props: Props): ReactNode {
  const { point, label, anchor = 'centre', selected = false, onClick, children } = props;
  const [raised, setRaised] = useState(false);
  const shared = { className: styles.marker, 'data-anchor': anchor, 'aria-label': label };

  if (!onClick) {
    return (
      <MapAnchor point={point} layer="landmark">
        <span {...shared} role="img">
          {children}
        </span>
      </MapAnchor>
    );
  }
  return (
    <MapAnchor point={point} layer={raised ? 'raised' : selected ? 'selected' : 'marker'}>
      <button
        {...shared}
        type="button"
        title={label}
        aria-current={selected}
        onClick={onClick}
        onFocus={() => setRaised(true)}
        onBlur={() => setRaised(false)}
        onPointerEnter={() => setRaised(true)}
        onPointerLeave={() => setRaised(false)}
      >
        {children}
      </button>
    </MapAnchor>
  );
}

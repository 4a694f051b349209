import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { type Corner, useMap } from './map-context';
import styles from './overlays.module.css';

interface OverlayProps {
  corner: Corner;
  children: ReactNode;
}

/** Lays controls over a corner of the map, for as long as there is a map. */
export function MapOverlay({ corner, children }: OverlayProps): ReactNode {
  const { surface, slots } = useMap();
  const slot = slots[corner];
  return surface && slot && createPortal(children, slot);
}

interface LegendProps {
  title: string;
  defaultOpen?: boolean;
  corner?: Corner;
  children: ReactNode;
}

export function MapLegend(props: LegendProps): ReactNode {
  const { title, defaultOpen = true, corner = 'bottom-left', children } = props;
  const [open, setOpen] = useState(defaultOpen);
  return (
    <MapOverlay corner={corner}>
      <div className={styles.legend}>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {title}
          <ChevronDown aria-hidden />
        </button>
        <div hidden={!open}>{children}</div>
      </div>
    </MapOverlay>
  );
}

import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Point } from '#common/geo/geo.js';
import type { Attachment } from './kit';
import { useMap } from './map-context';
import styles from './markers.module.css';

const LAYERS = { lines: 0, marker: 1, landmark: 2, selected: 3, raised: 4 } as const;

interface Props {
  point: Point;
  layer: keyof typeof LAYERS;
  children: ReactNode;
}

function createAnchor(): HTMLElement {
  const element = document.createElement('div');
  element.className = styles.anchor ?? '';
  element.dataset.mapAnchor = '';
  return element;
}

/** Keeps its children on a point of the map. */
export function MapAnchor({ point: { lat, lng }, layer, children }: Props): ReactNode {
  const { surface } = useMap();
  const [element] = useState(createAnchor);
  const [firstPoint] = useState({ lat, lng });
  const attachment = useRef<Attachment>(undefined);

  useLayoutEffect(() => {
    const attached = surface?.attach(element, firstPoint);
    attachment.current = attached;
    return () => attached?.remove();
  }, [surface, element, firstPoint]);

  useLayoutEffect(() => attachment.current?.move({ lat, lng }), [surface, lat, lng]);
  useLayoutEffect(() => attachment.current?.setLayer(LAYERS[layer]), [surface, layer]);

  return surface && createPortal(children, element);
}

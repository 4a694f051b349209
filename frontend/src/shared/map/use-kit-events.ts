import { useLayoutEffect, useRef, useState } from 'react';
import type { KitEvents, MapClick, Surface } from './kit';
import type { MapState } from './map-context';
import type { View } from './viewport';

interface KitState extends Pick<MapState, 'surface' | 'watchMoves'> {
  /** Where the map last came to rest. */
  view: View;
  failed: boolean;
  /** The same object for the life of the map, so a kit never has to bind again. */
  events: KitEvents;
}

/** Turns what a kit reports into state. */
export function useKitEvents(start: View, onClick?: (click: MapClick) => void): KitState {
  const [surface, setSurface] = useState<Surface | null>(null);
  const [view, setView] = useState(start);
  const [failed, setFailed] = useState(false);
  const clickHandler = useRef(onClick);
  useLayoutEffect(() => {
    clickHandler.current = onClick;
  });

  const [wiring] = useState(() => {
    const watchers = new Set<() => void>();
    let current: Surface | null = null;
    const events: KitEvents = {
      onSurface(next) {
        current = next;
        setSurface(next);
        events.onSettle();
      },
      onMove: () => watchers.forEach((watcher) => watcher()),
      onSettle: () => current && setView(current.view()),
      onClick: (click) => clickHandler.current?.(click),
      onFailure: () => setFailed(true),
    };
    const watchMoves = (watcher: () => void): (() => void) => {
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    };
    return { events, watchMoves };
  });

  return { surface, view, failed: failed && !surface, ...wiring };
}

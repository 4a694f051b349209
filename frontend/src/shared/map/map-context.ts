import { createContext, useContext } from 'react';
import type { Surface } from './kit';
import type { Viewport } from './viewport';

export type Corner = 'top-left' | 'top-right' | 'bottom-left';
export type Slot = Corner | 'popup';

export interface MapState {
  /** Null until the kit has loaded, and when it has failed. */
  surface: Surface | null;
  /** Where the map last came to rest. */
  viewport: Viewport;
  /** Calls back on every frame of a movement, without a render. Returns the way to stop. */
  watchMoves(listener: () => void): () => void;
  slots: Partial<Record<Slot, HTMLElement | null>>;
}

export const MapContext = createContext<MapState | null>(null);

export function useMap(): MapState {
  const state = useContext(MapContext);
  if (!state) throw new Error('Map components belong inside a MapView');
  return state;
}

import { type ComponentType, useEffect, useState } from 'react';
import type { Site } from '#common/site/site.endpoints.js';
import type { KitProps } from './kit';

type Kit = ComponentType<KitProps>;

const KITS: Record<Site['mapProvider'], () => Promise<Kit>> = {
  maplibre: async () => (await import('./maplibre/maplibre-kit')).MapLibreKit,
  google: async () => (await import('./google/google-kit')).GoogleKit,
};

/** Fetches a kit's code once it is `wanted` and the page has been painted without it. */
export function useKit(
  provider: Site['mapProvider'],
  wanted: boolean,
): { Kit?: Kit; failed?: boolean } {
  const [state, setState] = useState<{ Kit?: Kit; failed?: boolean }>({});
  useEffect(() => {
    if (!wanted) return;
    let timer: number | undefined;
    const load = (): void => {
      KITS[provider]().then(
        (Kit) => setState({ Kit }),
        () => setState({ failed: true }),
      );
    };
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(load)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [provider, wanted]);
  return state;
}

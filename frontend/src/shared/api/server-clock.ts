import { useEffect, useState } from 'react';
import { SECOND_MS } from '#common/time/durations.js';
import { createStore, useStore } from '../state/store';

const offsetStore = createStore(0);

/** The server read its clock at some moment between `sentAt` and now, by the device's clock. */
export function noteServerTime(serverMs: number, sentAt: number): void {
  const least = serverMs - Date.now();
  const most = serverMs - sentAt;
  const known = offsetStore.get();
  // A slow reply says little, so it only moves an offset that it contradicts.
  if (known < least - SECOND_MS) offsetStore.set(least);
  else if (known > most + SECOND_MS) offsetStore.set(most);
}

/** Epoch milliseconds by the server's clock, however wrong the device's is. */
export function serverNow(): number {
  return Date.now() + offsetStore.get();
}

/** `serverNow`, rendered again every so often and whenever the page returns to view. */
export function useNow(everyMs = 30 * SECOND_MS): number {
  const offset = useStore(offsetStore);
  const [deviceNow, setDeviceNow] = useState(Date.now);
  useEffect(() => {
    const tick = (): void => setDeviceNow(Date.now());
    const timer = setInterval(tick, everyMs);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [everyMs]);
  return deviceNow + offset;
}

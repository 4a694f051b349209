/**
 * Acts once nothing has arrived from the network for `quietMs`, and after `latestMs` regardless,
 * so that a page's own list loads first. Returns a function that cancels it.
 */
export function whenQuiet(act: () => unknown, quietMs: number, latestMs: number): () => void {
  let quiet = setTimeout(run, quietMs);
  const latest = setTimeout(run, latestMs);
  const arrivals = new PerformanceObserver(() => {
    clearTimeout(quiet);
    quiet = setTimeout(run, quietMs);
  });
  arrivals.observe({ type: 'resource' });

  function cancel(): void {
    arrivals.disconnect();
    clearTimeout(quiet);
    clearTimeout(latest);
  }
  function run(): void {
    cancel();
    act();
  }
  return cancel;
}

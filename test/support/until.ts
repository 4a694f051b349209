import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for a check to give something truthy without throwing, and returns that. */
export async function until<T>(check: () => T | Promise<T>, timeoutMs = 20_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    let failure: unknown;
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      failure = error;
    }
    if (Date.now() > deadline) throw failure ?? new Error(`Gave up waiting for ${check}`);
    await sleep(25);
  }
}

import { SECOND_MS } from '#common/time/durations.js';

const PATIENCE_MS = 4 * SECOND_MS;

/** The network's answer; or the saved one, if there is one, when the network fails or is slow. */
export async function networkOrSaved(
  network: Promise<Response>,
  saved: () => Promise<Response | undefined>,
): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([network.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await saved()) ?? network;
}

import type { Endpoint } from '#common/api/endpoint.js';
import { MINUTE_MS } from '#common/time/durations.js';
import { callForBlob } from './call';
import type { CallArguments } from './request';

export function saveBlob(blob: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE_MS);
}

/** Saves a reply as a file. A plain link would not carry the Bearer header. */
export async function download<E extends Endpoint>(
  fileName: string,
  endpoint: E,
  ...options: CallArguments<E>
): Promise<void> {
  saveBlob((await callForBlob(endpoint, ...options)).reply, fileName);
}

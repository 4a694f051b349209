import type { Endpoint, RequestOf } from '#common/api/endpoint.js';

/** A part may be left out when nothing in it is required. */
type Parts<R> = { [P in keyof R as object extends R[P] ? never : P]: R[P] } & Partial<R>;

export type CallOptions<E extends Endpoint> = Parts<RequestOf<E>> &
  (E extends { upload: object } ? { file: Blob } : unknown) & {
    signal?: AbortSignal;
    timeoutMs?: number;
    /** Sends no token, and so gets what a visitor would. */
    anonymous?: boolean;
  };

export type CallArguments<E extends Endpoint> =
  object extends CallOptions<E> ? [options?: CallOptions<E>] : [options: CallOptions<E>];

/** `CallOptions` with its endpoint's types forgotten. */
export interface AnyOptions {
  params?: object;
  query?: object;
  headers?: object;
  body?: unknown;
  file?: Blob;
  signal?: AbortSignal;
  timeoutMs?: number;
  anonymous?: boolean;
}

export function filledEntries(values: unknown): [string, string][] {
  return Object.entries(values ?? {})
    .filter(([, value]) => value != null)
    .map(([name, value]) => [name, String(value)]);
}

/** The address of an endpoint, for a link or an image. */
export function urlOf(
  endpoint: Endpoint,
  { params, query }: Pick<AnyOptions, 'params' | 'query'> = {},
): string {
  const values = new Map(filledEntries(params));
  const path = endpoint.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(values.get(name) ?? ''),
  );
  const search = new URLSearchParams(filledEntries(query)).toString();
  return search ? `${path}?${search}` : path;
}

export function bodyOf({ body, file }: AnyOptions): FormData | string | undefined {
  if (!file) return body === undefined ? undefined : JSON.stringify(body);
  const form = new FormData();
  for (const [name, value] of filledEntries(body)) form.append(name, value);
  form.append('file', file);
  return form;
}

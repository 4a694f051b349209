import { useCallback, useEffect, useState } from 'react';
import type { Endpoint, ReplyOf } from '#common/api/endpoint.js';
import { useStore } from '../state/store';
import { callWithHeaders } from './call';
import { toFailure, type ApiFailure } from './failure';
import type { CallArguments, CallOptions } from './request';
import { tokenStore } from './token';

export interface Load<T> {
  /** Kept through a reload, even one that fails. Dropped when the request or the user changes. */
  data: T | undefined;
  headers: Headers | undefined;
  failure: ApiFailure | undefined;
  loading: boolean;
  reload: () => void;
  /** Applies the result of a write without another request. */
  update: (change: (data: T) => T) => void;
}

interface Outcome<T> {
  key: string;
  attempt: number;
  data?: T;
  headers?: Headers;
  failure?: ApiFailure;
}

/** Loads an endpoint, and again when its options or the user change. Null options load nothing. */
export function useLoad<E extends Endpoint>(
  endpoint: E,
  ...[options]: CallArguments<E> | [options: CallOptions<E> | null]
): Load<ReplyOf<E>> {
  const token = useStore(tokenStore);
  const request = options === null ? null : JSON.stringify(options ?? {});
  const key = JSON.stringify([endpoint.path, request, options?.anonymous ? null : token]);
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<Outcome<ReplyOf<E>>>();

  useEffect(() => {
    if (request === null) return;
    const controller = new AbortController();
    const { signal } = controller;
    callWithHeaders(endpoint, ...([{ ...JSON.parse(request), signal }] as CallArguments<E>)).then(
      ({ reply, headers }) => !signal.aborted && setLatest({ key, attempt, data: reply, headers }),
      (error: unknown) => {
        if (signal.aborted) return;
        const failure = toFailure(error);
        setLatest((last) => ({ ...(last?.key === key && last), key, attempt, failure }));
      },
    );
    return () => controller.abort();
  }, [endpoint, request, key, attempt]);

  const outcome = latest?.key === key ? latest : undefined;
  const settled = outcome?.attempt === attempt;
  const failure = settled ? outcome.failure : undefined;
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  const update = useCallback((change: (data: ReplyOf<E>) => ReplyOf<E>) => {
    setLatest((last) => (last?.data === undefined ? last : { ...last, data: change(last.data) }));
  }, []);

  useEffect(() => {
    if (!failure?.unreachable) return;
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, [failure, reload]);

  const loading = request !== null && !settled;
  return { data: outcome?.data, headers: outcome?.headers, failure, loading, reload, update };
}

import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Request, RequestHandler } from 'express';
import { Histogram } from 'prom-client';
import { METRIC_PREFIX, type Metrics } from './metrics.js';

/** A request is labelled with its endpoint's pattern: its own path may name a place or a tile. */
export function timeRequests({ registry }: Metrics): RequestHandler {
  const durations = new Histogram({
    name: `${METRIC_PREFIX}http_request_duration_seconds`,
    help: 'Time taken to answer requests',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2, 10],
    registers: [registry],
  });
  return (request: Request, response, next) => {
    const stop = durations.startTimer();
    response.once('finish', () => {
      const { endpoint } = request;
      const route = endpoint ? `${endpoint.method} ${endpoint.path}` : 'other';
      stop({ route, status: response.statusCode });
    });
    next();
  };
}

export function countSockets(metrics: Metrics, server: Server): void {
  let open = 0;
  const closed = (): void => void open--;
  server.on('upgrade', (_request, socket: Duplex) => {
    open++;
    socket.on('close', closed);
  });
  metrics.gauge('sockets', 'Open WebSocket connections', () => open);
}

import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';

const TERMINATE = 'X'.charCodeAt(0);

/** What the pg driver takes for a TCP socket: the wire protocol, carried to the worker. */
class Wire extends Duplex {
  constructor(private readonly send: (wire: Wire, request: Uint8Array) => void) {
    super();
  }

  override _read(): void {}

  // The driver corks a statement's messages, so each batch gets exactly one reply.
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const request = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (request[0] === TERMINATE) this.push(null);
    else this.send(this, new Uint8Array(request));
    done();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}
}

export interface EmbeddedDatabase {
  /** PGlite is one session: give this to a pool of one. */
  openStream: () => Duplex;
  close: () => Promise<void>;
}

/** Runs PGlite in a worker, so that no query stalls the event loop. */
export async function startEmbedded(folder: string): Promise<EmbeddedDatabase> {
  const worker = new Worker(new URL('./embedded.worker.js', import.meta.url), {
    workerData: { folder },
  });
  await once(worker, 'message');

  const awaitingReply: Wire[] = [];
  worker.on('message', (reply: Uint8Array) => {
    const wire = awaitingReply.shift();
    if (!wire || wire.destroyed || reply.length === 0) return;
    wire.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length));
  });

  return {
    openStream: () =>
      new Wire((wire, request) => {
        awaitingReply.push(wire);
        worker.postMessage(request);
      }),
    close: async () => {
      worker.postMessage(null);
      await once(worker, 'exit');
    },
  };
}

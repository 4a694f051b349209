import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import type { ServerOptions } from 'socket.io';
import { ConnectionLimits } from './connection-limits.js';
import { RedisLink } from './redis-link.js';

const MAX_MESSAGE_BYTES = 4096;

export class LiveAdapter extends IoAdapter {
  constructor(private readonly app: INestApplication) {
    super(app);
  }

  override createIOServer(port: number): ReturnType<IoAdapter['createIOServer']> {
    const limits = this.app.get(ConnectionLimits);
    const options: Partial<ServerOptions> = {
      transports: ['websocket'],
      serveClient: false,
      // Compression costs four times the CPU, and 250 kB for each connection.
      perMessageDeflate: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      connectTimeout: 15_000,
      // A page notices a dead connection within the sum of these.
      pingInterval: 15_000,
      pingTimeout: 15_000,
      adapter: this.app.get(RedisLink).adapter(),
      allowRequest: (request, answer) => answer(null, limits.admit(request)),
    };
    return super.createIOServer(port, options as ServerOptions);
  }
}

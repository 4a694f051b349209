import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Storage } from '../database/storage.js';
import { log } from '../log/log.js';
import { OperatorError } from '../operator-error.js';

/** Whatever it passes to `say` is printed by the command that asked for it. */
type HostTask = (argument: string, say: (line: string) => void) => Promise<void>;

export interface TaskRequest {
  task: string;
  argument: string;
}

export type TaskMessage = { say: string } | { failed: string } | { done: true };

/**
 * Work that a command can ask for even while a server holds the embedded database.
 * The request then comes over the lock's socket, which only the data folder's owner can reach.
 */
@Injectable()
export class HostTasks implements OnApplicationBootstrap {
  private readonly tasks = new Map<string, HostTask>();

  constructor(private readonly storage: Storage) {}

  register(name: string, task: HostTask): void {
    this.tasks.set(name, task);
  }

  async run({ task, argument }: TaskRequest, say: (line: string) => void): Promise<void> {
    const work = this.tasks.get(task);
    if (!work)
      throw new OperatorError(`The running server cannot ${task}. Restart it and try again.`);
    await work(argument, say);
  }

  onApplicationBootstrap(): void {
    this.storage.lock?.onConnection((socket) => {
      createInterface(socket)
        .once('line', (line) => void this.answer(socket, line))
        .on('error', () => {});
    });
  }

  private async answer(socket: Socket, request: string): Promise<void> {
    const send = (message: TaskMessage): void => void socket.write(`${JSON.stringify(message)}\n`);
    try {
      await this.run(JSON.parse(request) as TaskRequest, (say) => send({ say }));
      send({ done: true });
    } catch (error) {
      if (!(error instanceof OperatorError)) log.error({ error }, 'A host task failed');
      send({ failed: error instanceof Error ? error.message : 'The task failed' });
    }
    socket.end();
  }
}

import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { ServerSettings } from '../config/server.settings.js';
import { RateLimits } from '../http/rate-limits.js';

const MAX_PER_ADDRESS = 2000;
const MAX_PER_INSTANCE = 20_000;

@Injectable()
export class ConnectionLimits {
  private readonly byAddress = new Map<string, number>();
  private total = 0;

  constructor(
    private readonly settings: ServerSettings,
    private readonly rateLimits: RateLimits,
  ) {}

  /** Counts the connection until it closes. False when there is no room for it. */
  admit(request: IncomingMessage): boolean {
    if (!this.settings.RATE_LIMITS) return true;
    const address = this.rateLimits.addressOf(request);
    const open = this.byAddress.get(address) ?? 0;
    if (open >= MAX_PER_ADDRESS || this.total >= MAX_PER_INSTANCE) return false;
    this.count(address, 1);
    request.socket.once('close', () => this.count(address, -1));
    return true;
  }

  private count(address: string, change: number): void {
    this.total += change;
    const open = (this.byAddress.get(address) ?? 0) + change;
    if (open > 0) this.byAddress.set(address, open);
    else this.byAddress.delete(address);
  }
}

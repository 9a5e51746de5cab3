import type { Socket } from 'node:net';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatServerLine, type ServerMessage } from 'foilmaker-protocol';

/** Some clients lose a line that arrives together with another. 150 ms was enough for them. */
const GAP_MS = 200;
const LONGEST_FLUSH_MS = 1000;
const GAP = Symbol('gap');

/** A connection's outgoing lines, in order. A peer that lets too many pile up is dropped. */
export class Outbox {
  private readonly queue: (Buffer | typeof GAP)[] = [];
  private queuedBytes = 0;
  private waiting: Promise<void> | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly maxUnsentBytes: number,
  ) {}

  send(message: ServerMessage): void {
    if (!this.socket.writable) return;
    if (this.queuedBytes + this.socket.writableLength > this.maxUnsentBytes) {
      this.socket.destroy();
      return;
    }
    const line = Buffer.from(`${formatServerLine(message)}\n`);
    this.queuedBytes += line.length;
    this.queue.push(line);
    this.flush();
  }

  /** Holds back whatever is sent next, until the client has had time to read what came before. */
  leaveGap(): void {
    this.queue.push(GAP);
    this.flush();
  }

  async close(): Promise<void> {
    while (this.waiting) await this.waiting;
    const signal = AbortSignal.timeout(LONGEST_FLUSH_MS);
    await finished(this.socket.end(), { readable: false, signal }).catch(() => undefined);
    this.socket.destroy();
  }

  private flush(): void {
    while (!this.waiting && this.queue.length > 0) {
      const next = this.queue.shift()!;
      if (next === GAP) {
        this.waiting = sleep(GAP_MS).then(() => {
          this.waiting = undefined;
          this.flush();
        });
      } else {
        this.queuedBytes -= next.length;
        if (this.socket.writable) this.socket.write(next);
      }
    }
  }
}

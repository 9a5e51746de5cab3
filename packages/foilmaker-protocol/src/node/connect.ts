import { once } from 'node:events';
import { Socket } from 'node:net';
import { describeValue, isIntegerIn, ok, refuse, type Result } from '@parlour/game-kit';
import { createClient, DEFAULT_REQUEST_TIMEOUT_MS } from '../client/client';
import type { Client, ClientOptions, Transport } from '../client/types';

/** Where a classic server listens. `requestTimeoutMs` also bounds the time to connect. */
export interface ConnectOptions extends ClientOptions {
  /** `127.0.0.1` unless given. */
  readonly host?: string;
  /** 9999 unless given. */
  readonly port?: number;
}

const KEEP_ALIVE_DELAY = 30_000;

function socketTransport(socket: Socket): Transport {
  return {
    send: (text) => void socket.write(text),
    // The original can leave its side open for ever, which would keep this process alive.
    close: () => socket.destroySoon(),
    listen: (onData, onClose) => {
      socket.on('data', onData).on('close', onClose).on('error', onClose);
    },
  };
}

/** Opens a TCP connection to a classic server. The protocol is not encrypted. */
export async function connect(
  options: ConnectOptions = {},
): Promise<Result<Client, 'invalid-options' | 'connection-failed'>> {
  const {
    host = '127.0.0.1',
    port = 9999,
    requestTimeoutMs = DEFAULT_REQUEST_TIMEOUT_MS,
  } = options;
  if (!isIntegerIn(port, 1, 65_535)) {
    return refuse('invalid-options', `A port is from 1 to 65535, not ${describeValue(port)}.`);
  }
  const socket = new Socket();
  try {
    if (Number.isFinite(requestTimeoutMs)) {
      socket.setTimeout(requestTimeoutMs, () => socket.destroy(new Error('no answer in time')));
    }
    await once(socket.connect(port, host), 'connect');
  } catch (error) {
    socket.destroy();
    const { code, message } = error as NodeJS.ErrnoException;
    return refuse(
      'connection-failed',
      `Could not connect to ${host} on port ${port} (${code ?? message}). Is the server running?`,
    );
  }
  socket.setTimeout(0).setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_DELAY);
  return ok(createClient(socketTransport(socket), options));
}

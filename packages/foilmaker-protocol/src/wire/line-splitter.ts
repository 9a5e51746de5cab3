import { decodeText, ok, refuse, unwrap, type Result } from '@parlour/game-kit';

const LF = 0x0a;
const CR = 0x0d;
const DEFAULT_MAX_BYTES = 1_048_576;

/**
 * Turns a stream into lines, wherever its chunks are cut. LF, CRLF and a lone CR each end a line,
 * as they do for Java. A line is UTF-8, or else Windows-1252, which older Java on Windows writes.
 */
export class LineSplitter {
  readonly #maxBytes: number;
  #bytes = new Uint8Array(128);
  /** Of the current line, counting what was dropped beyond the limit. */
  #length = 0;
  #afterCr = false;
  #halfCharacter = '';

  /** A line of more than `maxBytes` (1 MiB unless given) is refused, and never held in memory. */
  constructor({ maxBytes = DEFAULT_MAX_BYTES }: { readonly maxBytes?: number } = {}) {
    this.#maxBytes = maxBytes;
  }

  /** The lines that this chunk completes. A line is refused as soon as it passes the limit. */
  push(chunk: string | Uint8Array): Result<string, 'too-large'>[] {
    const lines: Result<string, 'too-large'>[] = [];
    for (const byte of typeof chunk === 'string' ? this.#encode(chunk) : chunk) {
      if (byte === CR || (byte === LF && !this.#afterCr)) {
        if (this.#length <= this.#maxBytes) lines.push(ok(this.#decode()));
        this.#length = 0;
      } else if (byte !== LF) {
        if (this.#length < this.#maxBytes) this.#store(byte);
        else if (this.#length === this.#maxBytes) {
          lines.push(refuse('too-large', `A line may have at most ${this.#maxBytes} bytes.`));
        }
        this.#length++;
      }
      this.#afterCr = byte === CR;
    }
    return lines;
  }

  /** The last line, if the stream ended without a line end. */
  end(): Result<string, 'too-large'>[] {
    return this.#length > 0 ? this.push('\n') : [];
  }

  #store(byte: number): void {
    if (this.#length === this.#bytes.length) {
      const grown = new Uint8Array(2 * this.#length);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes[this.#length] = byte;
  }

  #decode(): string {
    return unwrap(decodeText(this.#bytes.subarray(0, this.#length), Infinity));
  }

  /** Text may be cut between the halves of a surrogate pair. */
  #encode(chunk: string): Uint8Array {
    const text = this.#halfCharacter + chunk;
    this.#halfCharacter = /[\ud800-\udbff]$/.exec(text)?.[0] ?? '';
    return new TextEncoder().encode(text.slice(0, text.length - this.#halfCharacter.length));
  }
}

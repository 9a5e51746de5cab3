import type { Deck } from 'foilmaker-protocol/deck';

const LONGEST_NAME = 40;

/** A deck that the host is looking over. */
export class DeckDraft {
  name = '';
  deck = $state.raw<Deck>();
  problem = $state('');
  #source: File | string = '';
  #swap = false;
  #readings = 0;

  async open(source: File | string): Promise<void> {
    const title = typeof source === 'string' ? '' : source.name.replace(/\.\w+$/, '');
    this.name = [...title.trim()].slice(0, LONGEST_NAME).join('').trim() || 'Your deck';
    this.#source = source;
    this.#swap = false;
    await this.#read();
  }

  async swap(): Promise<void> {
    this.#swap = !this.#swap;
    await this.#read();
  }

  async #read(): Promise<void> {
    const reading = ++this.#readings;
    const outcome = await this.#parse(this.#source).catch(
      () => 'That could not be read. Try again.',
    );
    if (reading !== this.#readings) return;
    [this.deck, this.problem] = typeof outcome === 'string' ? [undefined, outcome] : [outcome, ''];
  }

  /** Gives the deck, or what is wrong with it. */
  async #parse(source: File | string): Promise<Deck | string> {
    if (source === '') return '';
    // Only a host with a deck needs the readers, so the players' phones never load them.
    const { DECK_LIMITS, parseDeck } = await import('foilmaker-protocol/deck');
    if (typeof source !== 'string' && source.size > DECK_LIMITS.bytes) {
      return `This file is too large: a deck can have up to ${DECK_LIMITS.bytes / 2 ** 20} MB.`;
    }
    const content = typeof source === 'string' ? source : await source.arrayBuffer();
    const parsed = parseDeck(content, { swap: this.#swap });
    return parsed.ok ? parsed.value : parsed.error.message;
  }
}

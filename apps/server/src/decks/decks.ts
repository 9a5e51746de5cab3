import { DECK_LIMITS } from 'foilmaker-protocol/deck';
import type { DeckCard, DeckInfo, Player } from 'foilmaker-protocol/rooms';
import * as v from 'valibot';
import type { Context } from '../context';
import { addressKey } from '../guards/address';
import { Allowance } from '../guards/allowance';
import { derivedId } from '../ids';
import { ok, refuse, type Result } from '../result';
import { USUAL_ROUNDS, type ServerDeck } from './server-decks';

const LONGEST_NAME = 100;

function line(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string('must be text'),
    v.trim(),
    v.nonEmpty('cannot be empty'),
    v.maxLength(maxLength, `can have at most ${maxLength} characters`),
    v.regex(/^[^\p{Cc}\p{Cs}]*$/u, 'cannot hold line breaks or control characters'),
  );
}

const characters = (cards: readonly DeckCard[]): number =>
  cards.reduce((sum, { clue, answer }) => sum + clue.length + answer.length, 0);

const Upload = v.object(
  {
    name: line(LONGEST_NAME),
    cards: v.pipe(
      v.array(
        v.object({ clue: line(DECK_LIMITS.clue), answer: line(DECK_LIMITS.answer) }, 'is missing'),
        'must be a list',
      ),
      v.nonEmpty('cannot be empty'),
      v.maxLength(DECK_LIMITS.cards, `can number at most ${DECK_LIMITS.cards}`),
      v.check((cards) => characters(cards) <= DECK_LIMITS.bytes, 'can hold at most 1 MB of text'),
    ),
  },
  'is missing',
);

const NOT_FOUND = refuse('deck-not-found', 'That deck is not on the server. Choose or upload one.');

/** The server's own decks, and the uploaded ones, which only their owners can choose. */
export class Decks {
  readonly #uploads: Allowance;

  constructor(
    private readonly context: Context,
    private readonly serverDecks: readonly ServerDeck[],
  ) {
    this.#uploads = new Allowance('deck uploads', context.config.maxUploads, context.metrics);
  }

  get offered(): DeckInfo[] {
    return this.serverDecks.map(({ info }) => info);
  }

  upload(owner: Player, address: string, input: unknown): Promise<Result<DeckInfo>> {
    const { db, config, health } = this.context;
    return health.attempt(async () => {
      const limited = this.#uploads.take(addressKey(address));
      if (limited) return limited;
      const parsed = v.safeParse(Upload, input, { abortEarly: true });
      if (!parsed.success) {
        const [issue] = parsed.issues;
        return refuse(
          'invalid-deck',
          `The deck's ${v.getDotPath(issue) ?? 'JSON'} ${issue.message}.`,
        );
      }
      const { count } = await db
        .selectFrom('decks')
        .select(db.fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      if (count >= config.maxDecks) {
        return refuse('too-many-decks', 'The server has no room for more decks. Try again later.');
      }

      const cards = JSON.stringify(parsed.output.cards);
      const { name } = parsed.output;
      const id = derivedId('deck', owner.id, name, cards);
      const deck = { id, name, size: parsed.output.cards.length };
      await db
        .insertInto('decks')
        .values({ ...deck, owner_id: owner.id, cards, used_at: Date.now() })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ used_at: Date.now() }))
        .execute();
      return ok(this.#describe(deck));
    });
  }

  /** A room's deck id is public, so a player who learns it must not be able to play it alone. */
  choose(id: string, chooser: Player): Promise<Result<DeckInfo>> {
    return this.context.health.attempt(async () => {
      const own = this.#serverDeck(id);
      if (own) return ok(own.info);
      const deck = await this.context.db
        .selectFrom('decks')
        .select(['id', 'name', 'size'])
        .where('id', '=', id)
        .where('owner_id', '=', chooser.id)
        .executeTakeFirst();
      return deck ? ok(this.#describe(deck)) : NOT_FOUND;
    });
  }

  cards(id: string): Promise<Result<readonly DeckCard[]>> {
    return this.context.health.attempt(async () => {
      const own = this.#serverDeck(id);
      if (own) return ok(own.cards);
      const deck = await this.context.db
        .updateTable('decks')
        .set({ used_at: Date.now() })
        .where('id', '=', id)
        .returning('cards')
        .executeTakeFirst();
      return deck ? ok(JSON.parse(deck.cards) as DeckCard[]) : NOT_FOUND;
    });
  }

  #serverDeck(id: string): ServerDeck | undefined {
    return this.serverDecks.find(({ info }) => info.id === id);
  }

  #describe(deck: Omit<DeckInfo, 'rounds'>): DeckInfo {
    return { ...deck, rounds: Math.min(this.context.config.rounds ?? USUAL_ROUNDS, deck.size) };
  }
}

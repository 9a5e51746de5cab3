import { setTimeout as sleep } from 'node:timers/promises';
import { legalMoves, type RoomGame as BigTwo } from 'bigtwo-core';
import type { RoomGame as FoilMaker } from 'foilmaker-protocol/game';
import { unwrap, type Result, type RoomClient } from 'foilmaker-protocol/rooms';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { account, connect, socketUrl, until, type Reachable } from '../clients';

/** Nobody is moved for, so that every move in a game is one that its player had acknowledged. */
export const PATIENT = { awayGraceMs: 600_000, maxCreations: 1_000_000 };
export const PATIENCE = { timeout: 60_000, interval: 5 };
const ROUNDS = 3;

/**
 * Accounts that register and play both games without a pause, through the public client, and keep
 * their own books of what was acknowledged. A refusal other than `unavailable` fails the test: the
 * repeat of a refused move would get one, had that move been stored after all.
 */
export class Crowd {
  acknowledged = 0;
  readonly refusals: string[] = [];
  readonly clients: RoomClient[] = [];
  private readonly books = new Map<RoomClient, { game: string; totals: Record<string, number> }>();
  private readonly registered: string[] = [];
  private activities: Promise<unknown> = Promise.resolve();
  private fault: unknown;
  private isPlaying = true;

  /** A player who loses a node tries the next. The list may be changed, as a load balancer's is. */
  private constructor(private readonly nodes: Reachable[]) {
    onTestFinished(() => void (this.isPlaying = false));
  }

  static async gather(nodes: Reachable[]) {
    const crowd = new Crowd(nodes);
    const clients = [];
    for (const name of ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'])
      clients.push(await crowd.arrive(name));
    const activities = [
      () => crowd.playBigTwo(clients.slice(0, 3)),
      () => crowd.playFoilMaker(clients.slice(3, 6)),
      () => crowd.register(clients[6]),
    ].map(async (activity) => {
      while (crowd.isPlaying) await activity();
    });
    crowd.activities = Promise.all(activities).catch((fault) => (crowd.fault = fault));
    return crowd;
  }

  /** Waits until this many more moves have been acknowledged. */
  async progress(moves: number) {
    const goal = this.acknowledged + moves;
    await expect.poll(() => this.fault ?? this.acknowledged >= goal, PATIENCE).toBeTruthy();
    if (this.fault) throw this.fault;
  }

  /** Lets every game that is under way finish. */
  async finish() {
    this.isPlaying = false;
    await this.activities;
    if (this.fault) throw this.fault;
  }

  /** Compares the books with what a server has stored. */
  async audit(server: Reachable) {
    const auditor = connect(server);
    expect(this.registered).not.toEqual([]);
    for (const name of this.registered) unwrap(await auditor.login(name, 'password'));
    expect(this.books.size).toBe(6);
    for (const [{ state }, { game, totals }] of this.books) {
      unwrap(await auditor.login(state.player.name, `${state.player.name}-password`));
      const { own } = unwrap(await auditor.leaderboard(game));
      expect(Object.keys(totals).map((stat) => own?.[stat] ?? 0)).toEqual(Object.values(totals));
    }
  }

  private async arrive(name: string) {
    const { nodes } = this;
    let attempt = this.clients.length;
    class Balanced extends WebSocket {
      constructor() {
        super(socketUrl(nodes[attempt++ % nodes.length]));
      }
    }
    const client = await account(nodes[0], name, {
      WebSocket: Balanced,
      requestTimeoutMs: PATIENCE.timeout,
    });
    const newest = new Map<string, number>();
    client.subscribe(({ current }) => {
      if (!current) return;
      if (current.version < newest.get(current.room.id)) {
        this.fault = new Error(`${name} was told of a version that was then lost.`);
      }
      newest.set(current.room.id, current.version);
    });
    this.clients.push(client);
    return client;
  }

  private async insist<T>(request: () => Promise<Result<T>>) {
    for (;;) {
      const reply = await request();
      if (reply.ok || reply.error.code !== 'unavailable') return unwrap(reply);
      this.refusals.push(reply.error.message);
      await sleep(50);
    }
  }

  private async move(client: RoomClient, move: unknown) {
    await this.insist(() => client.move(move));
    this.acknowledged++;
  }

  private credit(client: RoomClient, game: string, gains: Record<string, number>) {
    const totals = this.books.get(client)?.totals ?? {};
    for (const [stat, gain] of Object.entries(gains)) totals[stat] = (totals[stat] ?? 0) + gain;
    this.books.set(client, { game, totals });
  }

  private async begin([host, ...guests]: RoomClient[], game: string, settings: object) {
    const { room } = await this.insist(() => host.create(game, { settings }));
    for (const guest of guests) await this.insist(() => guest.join(room.code));
    await this.insist(() => host.start());
  }

  private async register(client: RoomClient) {
    let name = '';
    await this.insist(() => {
      name = `Newcomer ${this.registered.length} ${this.refusals.length}`;
      return client.register(name, 'password');
    });
    this.registered.push(name);
    await sleep(20);
  }

  /** One deal, with a bot in the fourth seat. */
  private async playBigTwo(clients: RoomClient<BigTwo>[]) {
    await this.begin(clients, 'bigtwo', { deals: 1, turnSeconds: null });
    const playSeat = async (client: RoomClient<BigTwo>, seat: number) => {
      const made = [];
      for (;;) {
        const { game, totals } = await until(client, ({ current }) => {
          const view = current?.view;
          return view && (view.game.turn === seat || view.status === 'over') ? view : undefined;
        });
        expect(game.history.filter((move) => move.seat === seat)).toEqual(made);
        if (game.winner !== null) {
          const dealsWon = Number(game.winner === seat);
          return this.credit(client, 'bigtwo', { score: totals[seat], deals: 1, dealsWon });
        }
        const moves = legalMoves(game);
        made.push(moves.find(({ type }) => type === 'play') ?? moves[0]);
        await this.move(client, made.at(-1));
      }
    };
    await Promise.all(clients.map(playSeat));
  }

  /** In each round, the first player finds the truth and fools both the others. */
  private async playFoilMaker(clients: RoomClient<FoilMaker>[]) {
    await this.begin(clients, 'foilmaker', { rules: 'classic', rounds: ROUNDS });
    const playSeat = async (client: RoomClient<FoilMaker>, seat: number) => {
      const reach = (phase: string, round: number) =>
        until(client, ({ current }) =>
          current?.view?.phase === phase && current.view.round === round ? current.view : undefined,
        );
      for (let round = 1; round <= ROUNDS; round++) {
        const lies = clients.map((_, author) => `Lie ${round} of ${author}`);
        await reach('suggesting', round);
        await this.move(client, { type: 'suggest', text: lies[seat] });
        const texts = (await reach('choosing', round)).options.map(({ text }) => text);
        expect(texts.filter((text) => lies.includes(text)).sort()).toEqual(lies);
        const truth = texts.find((text) => !lies.includes(text));
        await this.move(client, { type: 'choose', text: seat === 0 ? truth : lies[0] });
        const [score, fooled, fooledBy] = seat === 0 ? [20, 2, 0] : [0, 0, 1];
        this.credit(client, 'foilmaker', { score, fooled, fooledBy });
      }
      await reach('over', ROUNDS);
    };
    await Promise.all(clients.map(playSeat));
  }
}

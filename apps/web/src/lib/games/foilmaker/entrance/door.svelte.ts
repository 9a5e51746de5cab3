import type { RoomGame, Rules } from 'foilmaker-protocol/game';
import type { Player, Result, RoomClient } from 'foilmaker-protocol/rooms';
import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Connection } from '$lib/online/connection.svelte';
import { setQuery } from '$lib/play/links';
import { playerName } from '$lib/play/player-name';
import { Setting } from '$lib/storage/setting.svelte';

const GAME = { game: 'foilmaker' };
const CLASSIC_KEY_LENGTH = 3;
const SOLO = { bots: 3, settings: { rounds: 5, suggestSeconds: null, chooseSeconds: null } };

export const rulesChoice = new Setting(
  'foilmaker-rules',
  v.picklist(['party', 'classic']),
  'party',
);

type Step = () => Promise<Result<unknown>>;

/** The ways into a room, and what went wrong with the last attempt. */
export class Door {
  name = $state('');
  code = $state('');
  problem = $state('');
  busy = $state(false);
  readonly #client: RoomClient<RoomGame>;

  constructor(readonly connection: Connection<RoomGame>) {
    this.#client = connection.client;
    const { player } = this.#client.state;
    this.name = player?.kind === 'guest' ? player.name : untrack(() => playerName.value);
  }

  get account(): Player | null {
    const { player } = this.connection.state;
    return player?.kind === 'account' ? player : null;
  }

  get rules(): Rules {
    const { invitedTo } = this.connection;
    if (!invitedTo) return rulesChoice.value;
    return invitedTo.length === CLASSIC_KEY_LENGTH ? 'classic' : 'party';
  }

  get #wantedCode(): string {
    return (this.connection.invitedTo || this.code).replace(/\s/g, '');
  }

  async join(): Promise<void> {
    if (!this.#hasCode()) return;
    await this.#enter([() => this.#client.join(this.#wantedCode, GAME)]);
  }

  async watch(): Promise<void> {
    if (this.#hasCode()) await this.#run(() => this.#client.watch(this.#wantedCode, GAME));
  }

  async host(role: 'player' | 'presider'): Promise<void> {
    const create: Step = () =>
      this.#client.create(GAME.game, { role, settings: { rules: this.rules } });
    await this.#enter([create], role === 'presider' ? 'Teacher' : undefined);
  }

  async playAlone(): Promise<void> {
    const client = this.#client;
    const steps: Step[] = [
      () => client.create(GAME.game, { settings: SOLO.settings }),
      ...Array<Step>(SOLO.bots).fill(() => client.addBot()),
      () => client.start(),
    ];
    await this.#enter(steps, 'Visitor');
  }

  declineInvitation(): void {
    this.connection.invitedTo = '';
    this.problem = '';
    setQuery();
  }

  async logOut(): Promise<void> {
    await this.#run(() => this.#client.logout());
  }

  #hasCode(): boolean {
    const noun = this.rules === 'classic' ? 'game key' : 'room code';
    this.problem = this.#wantedCode ? '' : `Type the ${noun} from the host’s screen.`;
    return !this.problem;
  }

  /** A guest who gives no name goes by `standIn`, where there is one. */
  async #enter(steps: Step[], standIn?: string): Promise<void> {
    if (this.account) return this.#run(...steps);
    const given = this.name.trim();
    if (given) playerName.value = given;
    const name = given || standIn;
    if (name) return this.#run(() => this.#client.guest(name), ...steps);
    this.problem = 'Type your name first.';
  }

  async #run(...steps: Step[]): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = '';
    for (const step of steps) {
      const reply = await step();
      if (reply.ok) continue;
      this.problem = reply.error.message;
      break;
    }
    this.busy = false;
  }
}

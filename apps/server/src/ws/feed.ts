import type { ChatMessage, Member, RoomInfo, ServerMessage } from 'foilmaker-protocol/rooms';
import type { GamePlugin } from '../games/plugin';
import { memberOf, viewerOf, type Room, type Step } from '../rooms/room';

/** Built by listing what is public, so that nothing added to a room later can leak. */
function describeRoom(game: GamePlugin, room: Room): RoomInfo {
  const { id, code, phase, settings, deck, host, locked } = room;
  const { minPlayers, maxPlayers } = game.policy(settings);
  const members = room.members.map(
    ({ id, name, kind, role, seat, presence, level, totals }): Member => ({
      id,
      name,
      kind,
      role,
      seat,
      presence,
      level,
      totals,
    }),
  );
  return {
    id,
    code,
    game: game.id,
    phase,
    settings,
    deck,
    members,
    host,
    locked,
    minPlayers,
    maxPlayers,
  };
}

function viewFor(game: GamePlugin, room: Room, playerId: string | undefined): unknown {
  if (room.phase === 'lobby') return null;
  const member = playerId === undefined ? undefined : memberOf(room, playerId);
  return game.view(room.state, viewerOf(room, member), room);
}

export function syncMessage(game: GamePlugin, room: Room, playerId: string | undefined): string {
  return JSON.stringify({
    type: 'sync',
    version: room.version,
    room: describeRoom(game, room),
    you: playerId === undefined ? null : memberOf(room, playerId)!.id,
    turn: room.turn,
    view: viewFor(game, room, playerId),
    chat: room.chat,
  } satisfies ServerMessage);
}

function roomChanged(before: Room, after: Room): boolean {
  return (
    before.members !== after.members ||
    before.phase !== after.phase ||
    before.settings !== after.settings ||
    before.deck !== after.deck ||
    before.host !== after.host ||
    before.locked !== after.locked
  );
}

const unlessEmpty = <T>(list: readonly T[]): readonly T[] | undefined =>
  list.length > 0 ? list : undefined;

/** The part of an update that is the same for everyone, as JSON that still lacks its last brace. */
function publicPart(game: GamePlugin, steps: readonly Step[]): string {
  const { before } = steps[0]!;
  const { room } = steps.at(-1)!;
  const isNew = ({ id }: ChatMessage): boolean => id > before.version;
  return JSON.stringify({
    type: 'update',
    version: room.version,
    room: roomChanged(before, room) ? describeRoom(game, room) : undefined,
    turn: room.turn === before.turn ? undefined : room.turn,
    events: unlessEmpty(steps.flatMap(({ events }) => events)),
    notices: unlessEmpty(steps.flatMap(({ notices }) => notices)),
    chat: room.chat === before.chat ? undefined : room.chat.filter(isNew),
  } satisfies ServerMessage).slice(0, -1);
}

// A room's listeners are told one after another, with the same list.
const publicParts = new WeakMap<readonly Step[], string>();

/** One message for any number of steps: all their events, and the view that they end in. */
export function updateMessage(
  game: GamePlugin,
  steps: readonly Step[],
  playerId: string | undefined,
): string {
  let shared = publicParts.get(steps);
  if (shared === undefined) publicParts.set(steps, (shared = publicPart(game, steps)));
  const { before } = steps[0]!;
  const { room } = steps.at(-1)!;
  if (room.state === before.state && !roomChanged(before, room)) return `${shared}}`;
  return `${shared},"view":${JSON.stringify(viewFor(game, room, playerId))}}`;
}

export { unwrap, type Refusal, type Result } from '@parlour/game-kit';
export type { WebSocketLike } from './channel';
export { RoomClient, type RoomClientOptions, type RoomClientState } from './client';
export {
  PROTOCOL_VERSION,
  type ClientMessage,
  type ReplyValues,
  type RoomSnapshot,
  type RoomUpdate,
  type ServerMessage,
} from './messages';
export type {
  ChatMessage,
  DeckCard,
  DeckInfo,
  GameTypes,
  Leaderboard,
  LeaderboardRow,
  Member,
  Notice,
  Player,
  Presence,
  Role,
  RoomAction,
  RoomInfo,
  RoomPhase,
  ServerInfo,
  Totals,
} from './model';
export type { PatchOperation } from './patch';
export {
  messageIdOf,
  parseClientMessage,
  parseServerMessage,
  type MessageErrorCode,
} from './schemas';

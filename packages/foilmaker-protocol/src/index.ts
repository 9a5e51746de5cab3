export { unwrap, type Refusal, type Result } from '@parlour/game-kit';
export { createClient } from './client/client';
export type { Client, ClientErrorCode, ClientOptions, Transport } from './client/types';
export { formatClientLine, parseClientLine } from './wire/client-lines';
export { checkField, splitFields } from './wire/fields';
export { LineSplitter } from './wire/line-splitter';
export {
  describeStatus,
  type ClientMessage,
  type LineErrorCode,
  type PlayerResult,
  type ServerMessage,
  type Status,
} from './wire/messages';
export { formatServerLine, parseServerLine } from './wire/server-lines';

// boardgame.io's subpaths are folders, which Node's ES modules cannot import; these are their files.
declare module 'boardgame.io/dist/cjs/client.js' {
  export { Client } from 'boardgame.io/client';
}
declare module 'boardgame.io/dist/cjs/core.js' {
  export { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
}
declare module 'boardgame.io/dist/cjs/multiplayer.js' {
  export { SocketIO } from 'boardgame.io/multiplayer';
}
declare module 'boardgame.io/dist/cjs/server.js' {
  export { Server } from 'boardgame.io/server';
}

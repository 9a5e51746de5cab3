/** @jsxRuntime automatic */
// In a copy of this folder:
//   npm install minesweeper-core react react-dom esbuild tsx
//   npx tsx server.tsx
// PORT chooses the port, and ?seed= the board.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Minesweeper } from './Minesweeper';

const LONGEST_SEED = 256;

const client = buildSync({
  entryPoints: [fileURLToPath(new URL('client.tsx', import.meta.url))],
  bundle: true,
  write: false,
}).outputFiles[0]!.text;

function Page({ seed }: { seed: string }): ReactElement {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Minesweeper in React</title>
      </head>
      <body>
        <div id="root" data-seed={seed}>
          <Minesweeper seed={seed} />
        </div>
        <script src="/client.js" />
      </body>
    </html>
  );
}

const server = createServer((request, response) => {
  const [path, query] = request.url!.split('?');
  if (path === '/client.js') {
    response.setHeader('content-type', 'text/javascript; charset=utf-8').end(client);
    return;
  }
  const seed = new URLSearchParams(query).get('seed')?.slice(0, LONGEST_SEED) ?? randomUUID();
  const page = renderToString(<Page seed={seed} />);
  response.setHeader('content-type', 'text/html; charset=utf-8').end(`<!doctype html>${page}`);
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});

// Tells the built service worker what to keep. SvelteKit's own list leaves out the web workers.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const BUILD = 'build';
const SERVICE_WORKER = join(BUILD, 'service-worker.js');
const ONLINE_ONLY = /^(docs\/|service-worker\.js$|404\.html$|_app\/version\.json$)/;

const files = readdirSync(BUILD, { recursive: true, encoding: 'utf8' })
  .filter((file) => statSync(join(BUILD, file)).isFile())
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => !ONLINE_ONLY.test(file))
  .map((file) => file.replace(/(^|\/)index\.html$/, '$1'));

writeFileSync(
  SERVICE_WORKER,
  `const OFFLINE_FILES = ${JSON.stringify(files)};\n${readFileSync(SERVICE_WORKER, 'utf8')}`,
);

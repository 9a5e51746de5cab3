// Versions and publishes a clone of HEAD to a throw-away registry on loopback, then installs from
// that registry, and from the clone as a git URL. No real registry is written to.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { freePort } from './free-port';
import { LIBRARIES, readManifest, ROOT, run, scratchFolder } from './workspace';

// Later releases need Node 22. Its 300 packages are why it is not a development dependency.
const VERDACCIO = 'verdaccio@6.8.0';
const scratch = scratchFolder('release');

function project(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

async function startRegistry(): Promise<{ url: string; stop(): void }> {
  const cwd = project('registry');
  run('npm', ['install', '--no-audit', '--no-fund', VERDACCIO], { cwd });
  const config = {
    storage: './storage',
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
  };
  writeFileSync(join(cwd, 'config.yaml'), JSON.stringify(config));
  const address = `127.0.0.1:${await freePort()}`;
  const server = spawn(
    process.execPath,
    ['node_modules/verdaccio/bin/verdaccio', '--config', 'config.yaml', '--listen', address],
    { cwd, stdio: 'ignore' },
  );
  process.on('exit', () => server.kill());
  const url = `http://${address}/`;
  for (let attempt = 0; attempt < 300; attempt++) {
    const isUp = await fetch(`${url}-/ping`).then(
      ({ ok }) => ok,
      () => false,
    );
    if (isUp) return { url, stop: () => server.kill() };
    await setTimeout(200);
  }
  throw new Error('The throw-away registry did not start.');
}

/** An environment in which the only registry, and the only credentials, are the throw-away ones. */
function confinedTo(url: string): NodeJS.ProcessEnv {
  const npmrc = join(scratch, 'npmrc');
  writeFileSync(npmrc, `registry=${url}\n${url.slice('http:'.length)}:_authToken=rehearsal\n`);
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^p?npm_config_|^(npm|node_auth)_token$/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    npm_config_userconfig: npmrc,
    npm_config_registry: url,
    pnpm_config_registry: url,
    pnpm_config_verify_deps_before_run: 'false',
  };
}

const clone = join(scratch, 'parlour');
const inClone = { cwd: clone };
run('git', ['clone', '--quiet', ROOT, clone]);
run('git', ['checkout', '--quiet', '-B', 'main'], inClone);
run('git', ['config', 'user.name', 'Rehearsal'], inClone);
run('git', ['config', 'user.email', 'rehearsal@example.com'], inClone);
run('pnpm', ['install', '--frozen-lockfile'], inClone);
run('pnpm', ['exec', 'changeset', 'version'], inClone);
run('git', ['add', '.'], inClone);
run('git', ['commit', '--quiet', '--allow-empty', '--message', 'Version packages'], inClone);

const registry = await startRegistry();
const env = confinedTo(registry.url);
for (const { name } of LIBRARIES) {
  const path = join(clone, 'packages', name);
  const manifest = { ...readManifest(path), publishConfig: { registry: registry.url } };
  writeFileSync(join(path, 'package.json'), JSON.stringify(manifest));
}
assert.equal(run('pnpm', ['config', 'get', 'registry'], { ...inClone, env }).trim(), registry.url);
run('pnpm', ['exec', 'changeset', 'publish'], { ...inClone, env });

const tags = run('git', ['tag'], inClone).split('\n');
for (const { name } of LIBRARIES) {
  const folder = join(clone, 'packages', name);
  const { version } = readManifest(folder);
  const published = await (await fetch(`${registry.url}${name}/latest`)).json();
  assert.equal(published.version, version);
  assert.doesNotMatch(JSON.stringify(published.dependencies ?? {}), /workspace:|catalog:|game-kit/);
  assert.ok(tags.includes(`${name}@${version}`), `${name} has no tag.`);
  assert.ok(existsSync(join(folder, 'CHANGELOG.md')), `${name} has no changelog.`);
  console.log(`Published ${name}@${version} to the throw-away registry.`);
}

// This one has no dependencies, which the throw-away registry could not supply.
const SAMPLE = 'minesweeper-core';
const useSample = [
  '--eval',
  `require('assert')(require('${SAMPLE}').createGame({ preset: 'easy' }).ok)`,
];

const fromRegistry = project('from-registry');
run('npm', ['install', '--no-audit', SAMPLE], { cwd: fromRegistry, env });
run(process.execPath, useSample, { cwd: fromRegistry });
registry.stop();

const fromGit = project('from-git');
const gitUrl = `git+${pathToFileURL(clone)}`;
run('pnpm', ['add', `--allow-build=${SAMPLE}@${gitUrl}`, `${gitUrl}#path:/packages/${SAMPLE}`], {
  cwd: fromGit,
});
run(process.execPath, useSample, { cwd: fromGit });
console.log(`Installed ${SAMPLE} from that registry, and from a git URL.`);

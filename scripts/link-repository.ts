// Names the repository in each package's manifest. npm checks it against the provenance, and only
// the release workflow knows where this clone is hosted.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIBRARIES, readManifest } from './workspace';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) {
  throw new Error('Set GITHUB_SERVER_URL and GITHUB_REPOSITORY, as GitHub Actions does.');
}
const url = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;

for (const { name, folder } of LIBRARIES) {
  const directory = `packages/${name}`;
  const manifest = {
    ...readManifest(folder),
    homepage: `${url}/tree/main/${directory}#readme`,
    bugs: `${url}/issues`,
    repository: { type: 'git', url: `git+${url}.git`, directory },
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

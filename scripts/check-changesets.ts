// Fails if a package has changed and no changeset says so. CHANGESET_BASE names a branch to compare with.
import { uncoveredChanges } from './changeset-coverage';
import { LIBRARIES, ROOT } from './workspace';

for (const { name } of LIBRARIES) {
  const files = uncoveredChanges(ROOT, name, process.env.CHANGESET_BASE || undefined);
  if (files.length === 0) continue;
  console.error(`No changeset for ${name} covers:\n  ${files.join('\n  ')}\nRun pnpm changeset.`);
  process.exitCode = 1;
}
if (!process.exitCode) console.log('Every change to a package has a changeset.');

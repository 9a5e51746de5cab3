import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from 'foilmaker-protocol/rooms';
import { describe, expect, it } from 'vitest';
import { newDatabase, newSqlite, temporaryFolder } from './database';
import { busyInstallation, runCommand } from './installation';
import { launch, toFlags } from './process';

describe('a backup', () => {
  it('is taken during play, and restores to a server on which play goes on', async () => {
    const { server, ann, expectCopyAt } = await busyInstallation(await newDatabase());
    const folder = temporaryFolder();
    const file = join(folder, "Monday's copy.db");
    expect(await launch(['backup', file, ...toFlags(server.location)]).ended).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect(readdirSync(folder)).toEqual(["Monday's copy.db"]);
    unwrap(await ann.move({ add: 1 }));

    const bytes = readFileSync(file);
    const target = await newDatabase();
    expect(await runCommand('restore', target, file)).toBe(
      'Restored 1 account, 1 room and 1 deck.',
    );
    expect(readFileSync(file).equals(bytes)).toBe(true);
    await expect(runCommand('restore', target, file)).rejects.toThrow('already holds accounts');
    await expect(runCommand('backup', target, file)).rejects.toThrow('exists already');
    await expectCopyAt(target);

    for (const damaged of [
      bytes.subarray(0, bytes.length / 2),
      Buffer.from('Notes'),
      Buffer.alloc(0),
    ]) {
      writeFileSync(file, damaged);
      await expect(runCommand('restore', newSqlite(), file)).rejects.toThrow(
        'not a Parlour backup',
      );
    }
  });

  it('of a mistyped folder is refused, rather than empty', async () => {
    await expect(
      runCommand('backup', newSqlite(), join(temporaryFolder(), 'copy.db')),
    ).rejects.toThrow('There is no database');
  });
});

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { importAccounts } from '../accounts/import';
import type { Config } from '../config';
import { backUp, restore } from '../db/backup';
import { copyDatabase, type RowCounts } from '../db/copy';
import { openDatabase, sqliteFile, type Location } from '../db/open';
import type { Database } from '../db/schema';
import { StartupError } from '../startup-error';
import { readUserDatabase } from '../tcp/user-database';

interface Command {
  readonly takesFile: boolean;
  readonly help: string;
  /** Resolves to the line that reports its success. */
  run(config: Config, file: string): Promise<string>;
}

async function withDatabase<T>(
  location: Location,
  owner: boolean,
  use: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(location, { owner });
  try {
    return await use(database);
  } finally {
    await database.close();
  }
}

/** Opening would create an empty database, and a mistyped folder would pass unnoticed. */
function requireInstallation({ data, databaseUrl }: Location): void {
  if (databaseUrl || existsSync(sqliteFile(data))) return;
  throw new StartupError(`There is no database in ${data}. Name its folder with --data.`);
}

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const summary = ({ accounts, rooms, decks }: RowCounts): string =>
  `${count(accounts, 'account')}, ${count(rooms, 'room')} and ${count(decks, 'deck')}`;

async function importUsers(config: Config, file: string): Promise<string> {
  const read = readUserDatabase(await readFile(file));
  if (!read.ok) throw new StartupError(`Cannot import ${file}: ${read.error.message}`);
  const { accounts, warnings } = read.value;
  for (const warning of warnings) console.warn(warning);
  const existing = await withDatabase(config, false, ({ queries }) =>
    importAccounts(queries, accounts, config.passwordCost),
  );
  for (const name of existing) {
    console.warn(`${JSON.stringify(name)} was skipped: that account exists already.`);
  }
  return `Imported ${count(accounts.length - existing.length, 'account')}.`;
}

async function backUpTo(config: Config, file: string): Promise<string> {
  requireInstallation(config);
  if (existsSync(file)) throw new StartupError(`${file} exists already. Choose a new name.`);
  await withDatabase(config, false, (database) => backUp(database, file));
  return `Backed up to ${file}.`;
}

async function restoreFrom(config: Config, file: string): Promise<string> {
  if (!existsSync(file)) throw new StartupError(`There is no file ${file}.`);
  return `Restored ${summary(await withDatabase(config, true, (database) => restore(file, database)))}.`;
}

async function copyToPostgres(config: Config): Promise<string> {
  if (!config.databaseUrl) {
    throw new StartupError('Name the PostgreSQL database with DATABASE_URL or --database-url.');
  }
  const sqlite = { data: config.data, databaseUrl: undefined };
  requireInstallation(sqlite);
  const counts = await withDatabase(sqlite, true, (from) =>
    withDatabase(config, true, (to) => copyDatabase(from, to)),
  );
  return `Copied ${summary(counts)} to PostgreSQL.`;
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  'import-users': {
    takesFile: true,
    help: "Add the accounts of a classic FoilMaker server's UserDatabase",
    run: importUsers,
  },
  backup: {
    takesFile: true,
    help: 'Save the database to a file, while servers run',
    run: backUpTo,
  },
  restore: { takesFile: true, help: 'Fill an empty database from a backup', run: restoreFrom },
  'copy-to-postgres': {
    takesFile: false,
    help: 'Copy the SQLite database in --data into an empty PostgreSQL one',
    run: copyToPostgres,
  },
};

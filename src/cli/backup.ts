import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { nothingToBackUp } from "../server/platform/backup/dump.ts";
import { checkBackup, HEADER, linesOf } from "../server/platform/backup/format.ts";
import { restore } from "../server/platform/backup/restore.ts";
import { readMigrations } from "../server/platform/database/migrate.ts";
import { connect } from "../server/platform/database/open.ts";
import { createLog, describeError } from "../server/platform/log.ts";
import { StartError } from "../server/platform/start-error.ts";
import { runOnDatabase } from "./on-database.ts";
import { settingsHere } from "./settings.ts";

function failure(what: string, error: unknown): StartError {
  return error instanceof StartError ? error : new StartError(`${what} (${describeError(error).message}).`);
}

/** A backup is read twice, which a pipe can't be. A link is followed, so that it isn't replaced. */
function fileAt(path: string): string {
  if (!existsSync(path)) return path;
  if (!statSync(path).isFile())
    throw new StartError(`${path} is not an ordinary file. Name a file, not a folder or a pipe.`);
  return realpathSync(path);
}

async function isBackup(path: string): Promise<boolean> {
  try {
    for await (const [name] of linesOf(path)) return name === HEADER;
  } catch {}
  return false;
}

/** Written aside, read back and then renamed, so that a failure leaves the last backup whole. */
export async function backUp(buildDir: string, given: string): Promise<void> {
  const path = fileAt(given);
  const { DATABASE_URL, DATA_DIR } = settingsHere();
  if (!DATABASE_URL && !existsSync(join(DATA_DIR, "database"))) throw nothingToBackUp();
  if (existsSync(path) && !(await isBackup(path)))
    throw new StartError(`${path} exists and is not a backup, so it was left alone. Choose another name.`);
  const unfinished = `${path}.${process.pid}.part`;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      rmSync(unfinished, { force: true });
      process.kill(process.pid, signal);
    });
  }
  try {
    const file = await open(unfinished, "w", 0o600);
    try {
      // A gzip file may be any number of gzipped pieces.
      await runOnDatabase(buildDir, ["backup"], async (text) => file.writeFile(await promisify(gzip)(text)));
      await file.sync();
    } finally {
      await file.close();
    }
    await checkBackup(unfinished, readMigrations(join(buildDir, "migrations")));
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    throw failure(`Can't back up to ${path}`, error);
  }
  console.log(
    `Backed up to ${path}. It holds families' data and the secrets that sign them in, so keep it private.`,
  );
}

export async function restoreFrom(buildDir: string, given: string): Promise<void> {
  const path = fileAt(given);
  const known = readMigrations(join(buildDir, "migrations"));
  const header = await checkBackup(path, known);
  // One connection, so that any other of ours is a server's.
  const database = await connect({ ...settingsHere(), DATABASE_CONNECTIONS: 1 }, createLog("error"));
  try {
    await restore(database, known, path, header);
  } catch (error) {
    throw failure("The restore failed, and was undone", error);
  } finally {
    await database.close();
  }
  console.log(`Restored the backup of ${header.createdAt}.`);
}

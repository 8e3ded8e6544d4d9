import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), "saywell-test-"));
}

async function onPostgres(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for a database of the test's own, of the kind that TEST_DATABASE names. */
export async function freshStorage(kind = process.env.TEST_DATABASE) {
  const DATA_DIR = temporaryFolder();
  const removeFolder = () => rmSync(DATA_DIR, { recursive: true, force: true });
  if (kind !== "postgres") {
    cpSync(process.env.TEST_TEMPLATE_DIR, DATA_DIR, { recursive: true });
    return { settings: { DATA_DIR }, remove: removeFolder };
  }
  const name = `saywell_test_${randomUUID().replaceAll("-", "")}`;
  await onPostgres(`create database ${name}`);
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return {
    settings: { DATA_DIR, DATABASE_URL: url.href },
    remove: () => onPostgres(`drop database ${name} with (force)`).then(removeFolder),
  };
}

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import Database from "libsql";
import { runner } from "../cli/harness.ts";
import { tempFolder } from "../support/rollup.ts";

/** The built command, with no node and no key in its environment. */
export const command = runner({});

export const tempFile = (name = "prover.db") => join(tempFolder(), name);

/** The message of the error that the promise must fail with. */
export const refusalOf = (promise) =>
  promise.then(
    () => expect.fail("It was not refused."),
    (error) => error.message,
  );

/** Changes a database behind the prover's back. */
export function tamper(db, statements) {
  const connection = new Database(db);
  connection.exec(`${statements}; pragma wal_checkpoint(truncate)`);
  connection.close();
}

/** The checksum of each file in the folder that holds data. SQLite's shared memory does not. */
export function checksums(folder) {
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  return Object.fromEntries(
    files
      .filter(([name, bytes]) => bytes.length > 0 && !name.endsWith("-shm"))
      .map(([name, bytes]) => [name, createHash("sha256").update(bytes).digest("hex")]),
  );
}

/** A fault for `startProxy`: a node that has dropped the logs before `block`. */
export const prunedBefore =
  (block) =>
  ({ method, params: [asked] }) => {
    const first = { eth_getLogs: asked?.fromBlock, eth_getBlockReceipts: asked }[method];
    return Number(first) < block ? { error: { code: 4444, message: "pruned history unavailable" } } : undefined;
  };

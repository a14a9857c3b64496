import { readFileSync } from "node:fs";
import { MAX_BATCH_OPERATIONS, MAX_PAGE } from "@priority-tree/client";
import { MAX_BODY_BYTES, MAX_PAYLOAD_BODY_BYTES } from "../../packages/prover/src/api/guards.ts";
import { MAX_PROOF_OPERATIONS, MAX_REBUILT_LEAVES } from "../../packages/prover/src/chain/proofs.ts";
import { MAX_PAGE_BYTES } from "../../packages/prover/src/queries/operations.ts";
import { VERSION as PROVER_SNAPSHOT } from "../../packages/prover/src/snapshot/file.ts";
import { MIGRATIONS } from "../../packages/prover/src/store/migrations.ts";
import { JOURNAL_FORMAT } from "../../packages/sequencer/src/ledger.ts";
import { VERSION as TREE_SNAPSHOT } from "../../packages/tree/src/snapshot.ts";
import { type Part, section, table } from "./markdown.ts";

type Row = [what: string, value: number, note: string];

function inboxConstant(name: string): number {
  const source = readFileSync("contracts/inbox/OperationRequests.sol", "utf8");
  const digits = new RegExp(`constant ${name} = ([\\d_]+);`).exec(source)?.[1];
  if (!digits) throw new Error(`OperationRequests.sol has no constant ${name} that is a plain number.`);
  return Number(digits.replaceAll("_", ""));
}

const LIMITS: Row[] = [
  ["Bytes of an operation's data", inboxConstant("MAX_DATA_LENGTH"), "Reverts with `DataTooLong`"],
  ["An operation's gas limit", inboxConstant("MAX_GAS_LIMIT"), "Reverts with `GasLimitTooHigh`"],
  ["Operations in a batch that is put", MAX_BATCH_OPERATIONS.l1, "`batch_too_large`"],
  ["The same, on a Gateway", MAX_BATCH_OPERATIONS.gateway, "`batch_too_large`"],
  ["Operations in a proof over HTTP", MAX_PROOF_OPERATIONS, "`bad_request`: split the range"],
  [
    "Leaves rebuilt for a proof of finalized operations",
    MAX_REBUILT_LEAVES,
    "`unprovable`: ask for a smaller `treeSize`",
  ],
  ["Rows in a page", MAX_PAGE, "`bad_request`"],
  ["Bytes of data in a page, before its last operation", MAX_PAGE_BYTES, "The page ends early: follow `next`"],
  ["Bytes of a request's body", MAX_BODY_BYTES, "`body_too_large`"],
  ["The same, with a payload", MAX_PAYLOAD_BODY_BYTES, "`body_too_large`"],
  ["An index in TypeScript", Number.MAX_SAFE_INTEGER, "`OutOfRangeError`"],
];

const FORMATS: Row[] = [
  ["The database", MIGRATIONS.length, "The column `version` of the table `meta`"],
  ["A file of `snapshot export`", PROVER_SNAPSHOT, "Its first line; then gzipped lines of JSON, and a SHA-256"],
  ["A sequencer's journal", JOURNAL_FORMAT, "`format` in the JSON under the key `position`"],
  ["The bytes of `tree.snapshot()`", TREE_SNAPSHOT, "Four big-endian bytes after `PTRE`"],
];

export function describeLimits(): Part {
  const lines = (rows: Row[]): string[] => rows.map(([what, value]) => `${what}: ${value}`);
  const cells = (rows: Row[]): string[][] =>
    rows.map(([what, value, note]) => [what, value.toLocaleString("en"), note]);
  return {
    report: [section("Limits", lines(LIMITS)), section("Versions of stored formats", lines(FORMATS))],
    tables: {
      limits: table(["What", "At most", "Beyond it"], cells(LIMITS)),
      formats: table(["Format", "Version", "Where the version stands"], cells(FORMATS)),
    },
  };
}

// What a snapshot's lines hold: first the chains' records, then pages of their rows, table by table.

import { optionName, ProverError } from "@priority-tree/rpc";
import { sql } from "kysely";
import { z } from "zod";
import { progressOf } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { readWaiting } from "../store/batches.ts";
import { insertRuns } from "../store/operations.ts";
import { asBuffer, insertMany } from "../store/sql.ts";
import type { Bytes, Run, Scope, Tables } from "../store/tables.ts";

/** An import makes the look-ups anew, and the next reading of the hatch its reports. Removals are no part of the chain. */
type ChainTable = Exclude<
  { [Name in keyof Tables]: Tables[Name] extends { chain: number } ? Name : never }[keyof Tables],
  "lookups" | "removals" | "reports"
>;

/** Every table with rows of a chain, and the columns that order them. The compiler keeps the list complete. */
const TABLE_KEYS = {
  peaks: ["treeSize"],
  operations: ["to"],
  marks: ["layer", "blockNumber"],
  executions: ["number"],
  batches: ["number"],
  results: ["index", "batch"],
  payloads: ["lastBatch"],
  events: ["endId"],
  attempts: ["network", "signer", "nonce", "attempt"],
} satisfies { [Name in ChainTable]: (keyof Tables[Name])[] };

export const TABLES = Object.keys(TABLE_KEYS) as ChainTable[];

/** Bytes are written as `[base64]`. */
type Cell = string | number | null | [string];

export interface Page {
  chain: number;
  table: ChainTable;
  columns: string[];
  rows: Cell[][];
}

export interface Contents {
  records: ChainRecord[];
  pages: AsyncIterable<Page>;
}

/** One chain of a snapshot, as the operator is told of it. */
export interface ChainSummary {
  l2ChainId: number;
  address: string;
  blockNumber: number;
  root: string;
  firstStoredOperation: number;
  firstUnexecuted: number;
  totalOperations: number;
  waitingBatches: number;
}

const ROWS_PER_PAGE = 256;
/** A run of operations, or a payload, can have as many bytes as a page of other rows. */
const LONG_ROWS_PER_PAGE = 16;

const manifestSchema = z.object({ chains: z.array(z.custom<ChainRecord>()) });
// Names become part of SQL statements.
const pageSchema = z.object({
  chain: z.number(),
  table: z.enum(TABLES),
  columns: z.array(z.string().regex(/^\w+$/)),
  rows: z.custom<Cell[][]>(Array.isArray),
});

export async function parseContents(entries: AsyncIterable<unknown>): Promise<Contents> {
  const iterator = entries[Symbol.asyncIterator]();
  const { chains } = parse(manifestSchema, (await iterator.next()).value);
  async function* pages(): AsyncGenerator<Page> {
    for await (const entry of { [Symbol.asyncIterator]: () => iterator }) yield parse(pageSchema, entry);
  }
  return { records: chains, pages: pages() };
}

function parse<T>(schema: z.ZodType<T>, entry: unknown): T {
  const { data } = schema.safeParse(entry);
  if (data === undefined) throw new ProverError("The snapshot holds a line that no release writes. Export it again.");
  return data;
}

/** The table's rows whose first key column is at least `from`. */
export async function* readPages({ db, chain }: Scope, table: ChainTable, from?: number): AsyncGenerator<Page> {
  const names: string[] = TABLE_KEYS[table];
  const key = sql.join(names.map((name) => sql.id(name)));
  let rest = from === undefined ? sql`` : sql`and ${sql.id(names[0] as string)} >= ${from}`;
  const limit = table === "operations" || table === "payloads" ? LONG_ROWS_PER_PAGE : ROWS_PER_PAGE;
  for (;;) {
    const { rows } = await sql<Record<string, Exclude<Cell, object> | Bytes>>`
      select * from ${sql.id(table)} where chain = ${chain} ${rest} order by ${key} limit ${limit}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    const columns = Object.keys(last).filter((name) => name !== "chain");
    yield { chain, table, columns, rows: rows.map((row) => columns.map((name) => toCell(row[name] ?? null))) };
    rest = sql`and (${key}) > (${sql.join(names.map((name) => last[name]))})`;
  }
}

function toCell(value: Exclude<Cell, object> | Bytes): Cell {
  return typeof value === "object" && value !== null ? [asBuffer(value).toString("base64")] : value;
}

function fromCell(cell: Cell): Exclude<Cell, object> | Bytes {
  return Array.isArray(cell) ? Buffer.from(cell[0], "base64") : cell;
}

/** The rows of a page of operations. */
export function runsOf({ columns, rows }: Page): Run[] {
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [columns[at], fromCell(cell)])) as Run);
}

export function insertPage(scope: Scope, page: Page): Promise<void> {
  const { table, columns, rows } = page;
  if (table === "operations") return insertRuns(scope, runsOf(page));
  return insertMany(scope.db, table, ["chain", ...columns] as "chain"[], rows, (row) => [
    scope.chain,
    ...row.map(fromCell),
  ]);
}

export async function summarize(scope: Scope, record: ChainRecord): Promise<ChainSummary> {
  const { firstUnexecuted, lastBatch } = progressOf(record);
  return {
    l2ChainId: scope.chain,
    address: record.l1.address,
    blockNumber: Math.max(0, record.l1.cursor.blockNumber),
    root: record.root,
    firstStoredOperation: record.firstStoredOperation,
    firstUnexecuted,
    totalOperations: record.l1.cursor.totalOperations,
    waitingBatches: (await readWaiting(scope, lastBatch)).length,
  };
}

/** All records, or the one of `chain`. `holder` names where they are from. */
export function chooseRecords(records: ChainRecord[], chain: number | undefined, holder: string): ChainRecord[] {
  const chosen = records.filter(({ origin }) => chain === undefined || origin.l2ChainId === chain);
  if (chosen.length > 0) return chosen;
  if (records.length === 0) throw new ProverError(`${holder} holds no chain. Check its path.`);
  const ids = records.slice(0, 10).map(({ origin }) => origin.l2ChainId);
  const more = records.length > ids.length ? ", …" : "";
  throw new ProverError(
    `${holder} holds no chain ${chain}. Choose with ${optionName("chain")} among: ${ids.join(", ")}${more}.`,
  );
}

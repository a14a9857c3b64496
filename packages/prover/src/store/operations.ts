import { sql } from "kysely";
import type { Hex } from "viem";
import type { OperationLog } from "../adapters/adapter.ts";
import { ProverError } from "../errors.ts";
import { insertMany, isPostgres, toBytes, toHex } from "./sql.ts";
import type { Bytes, OperationRow, Scope } from "./tables.ts";

/** An operation of a legacy queue has no block or transaction. */
export interface NewOperation extends Omit<OperationLog, "type"> {
  blockNumber?: number;
  transactionHash?: Hex;
}

export const SEARCHED_FIELDS = ["hash", "transactionHash", "sender", "target"] as const;
export type Search = Partial<Record<(typeof SEARCHED_FIELDS)[number], Hex>>;

/** A half-open range of indices. */
export interface Range {
  from: number;
  to: number;
}

/**
 * A look-up key is the operation's segment, then the last three bytes of the value. An index on the values themselves
 * would scatter each step's writes over the whole file; this way they stay in a few hundred pages, and a look-up
 * costs one seek a segment.
 */
const SEGMENT = 2 ** 14;
const SEGMENTS_PER_QUERY = 256;

function keyOf(index: number, value: Buffer): number {
  return (Math.floor(index / SEGMENT) % 2 ** 28) * 2 ** 24 + value.readUIntBE(value.length - 3, 3);
}

const FIELDS = [
  "index",
  "hash",
  "transactionHash",
  "sender",
  "target",
  "data",
  "gasLimit",
  "layer2Tip",
  "expirationTimestamp",
  "blockNumber",
  "timestamp",
] as const;
const COLUMNS = ["chain", ...FIELDS, "hashKey", "transactionHashKey", "senderKey", "targetKey"] as const;

export type StoredOperation = Pick<OperationRow, (typeof FIELDS)[number]>;

export function insertOperations({ db, chain }: Scope, operations: readonly NewOperation[]): Promise<void> {
  return insertMany(db, "operations", COLUMNS, operations, (operation) => {
    const { index, expirationTimestamp: expiry } = operation;
    const hash = toBytes(operation.hash);
    const transactionHash = bytesOrNull(operation.transactionHash);
    const sender = bytesOrNull(operation.sender);
    const target = bytesOrNull(operation.target);
    return [
      chain,
      index,
      hash,
      transactionHash,
      sender,
      target,
      bytesOrNull(operation.data),
      operation.gasLimit?.toString() ?? null,
      operation.layer2Tip?.toString() ?? null,
      expiry === undefined ? null : Math.min(expiry, Number.MAX_SAFE_INTEGER),
      operation.blockNumber ?? null,
      operation.timestamp ?? null,
      keyOf(index, hash),
      transactionHash && keyOf(index, transactionHash),
      sender && keyOf(index, sender),
      target && keyOf(index, target),
    ];
  });
}

function bytesOrNull(value: Hex | Uint8Array | undefined): Buffer | null {
  if (value === undefined) return null;
  return typeof value === "string" ? toBytes(value) : Buffer.isBuffer(value) ? value : Buffer.from(value);
}

export async function deleteOperations({ db, chain }: Scope, { from, to }: Range): Promise<void> {
  await db
    .deleteFrom("operations")
    .where("chain", "=", chain)
    .where("index", ">=", from)
    .where("index", "<", to)
    .execute();
}

/** The hashes of the range, 32 bytes each. The database joins them: one row each would cost ten times as much. */
export async function readPackedHashes({ db, chain }: Scope, { from, to }: Range): Promise<Buffer> {
  if (from >= to) return Buffer.alloc(0);
  const joined = isPostgres(db)
    ? sql<Bytes | null>`string_agg(hash, ''::bytea order by "index")`
    : sql<Bytes | null>`unhex(group_concat(hex(hash), '' order by "index"))`;
  const { hashes } = await db
    .selectFrom("operations")
    .select(joined.as("hashes"))
    .where("chain", "=", chain)
    .where("index", ">=", from)
    .where("index", "<", to)
    .executeTakeFirstOrThrow();
  if (hashes?.byteLength !== (to - from) * 32) {
    throw new ProverError(
      `The database lacks some of chain ${chain}'s operations ${from} to ${to - 1}. Restore it, or start a new one.`,
    );
  }
  return Buffer.from(hashes as ArrayBuffer);
}

export async function readHashes(scope: Scope, range: Range): Promise<Hex[]> {
  const packed = await readPackedHashes(scope, range);
  return Array.from({ length: packed.length / 32 }, (_, at) => toHex(packed.subarray(at * 32, at * 32 + 32)));
}

/** Where and when one operation was requested. */
export function readPlace(
  { db, chain }: Scope,
  index: number,
): Promise<Pick<OperationRow, "blockNumber" | "timestamp"> | undefined> {
  return db
    .selectFrom("operations")
    .select(["blockNumber", "timestamp"])
    .where("chain", "=", chain)
    .where("index", "=", index)
    .executeTakeFirst();
}

/** The first index in the range that was requested at `time` or later. Times never fall, so one query halves its way there. */
export async function firstIndexAt({ db, chain }: Scope, { from, to }: Range, time: number): Promise<number> {
  const earlier = sql`coalesce((select "timestamp" from operations where chain = ${chain} and "index" = (low + high) / 2), 0) < ${time}`;
  const { rows } = await sql<{ low: number }>`
    with recursive bounds(low, high) as (
      select cast(${from} as bigint), cast(${to} as bigint)
      union all
      select case when ${earlier} then (low + high) / 2 + 1 else low end, case when ${earlier} then high else (low + high) / 2 end
      from bounds where low < high
    ) select max(low) as low from bounds`.execute(db);
  return rows[0]?.low ?? from;
}

export interface Lookup extends Range {
  search: Search;
  order: "asc" | "desc";
  limit: number;
}

export function findOperations(scope: Scope, lookup: Lookup): Promise<StoredOperation[]> {
  return find(scope, lookup, FIELDS);
}

export async function findIndices(scope: Scope, lookup: Lookup): Promise<number[]> {
  return (await find(scope, lookup, ["index"])).map((row) => row.index);
}

async function find<Column extends keyof OperationRow>(
  { db, chain }: Scope,
  { from, to, search, order, limit }: Lookup,
  columns: readonly Column[],
): Promise<Pick<OperationRow, Column>[]> {
  if (from >= to) return [];
  const fields = SEARCHED_FIELDS.filter((field) => search[field]);
  const [leading] = fields;
  // By the sender's index alone, a target that it seldom calls would cost a read of all its operations.
  const indexName = leading === "sender" && search.target ? "parties" : leading?.toLowerCase();
  // SQLite would rather walk the primary key, which spares it a sort but reads every row of the range.
  const source = leading && !isPostgres(db) ? sql`indexed by ${sql.id(`operations_by_${indexName}`)}` : sql``;
  const conditions = [
    sql`chain = ${chain} and "index" >= ${from} and "index" < ${to}`,
    ...fields.map((field) => sql`${sql.id(field)} = ${toBytes(search[field] as Hex)}`),
  ];
  const select = async (most: number, keys?: number[]): Promise<Pick<OperationRow, Column>[]> => {
    const key = sql.id(`${leading}Key`);
    const direction = sql.raw(order);
    const { rows } = await sql<Pick<OperationRow, Column>>`
      select ${sql.join(columns.map((name) => sql.id(name)))} from operations ${source}
      where ${sql.join(keys ? [sql`${key} in (${sql.join(keys)})`, ...conditions] : conditions, sql` and `)}
      order by ${keys ? sql`${key} ${direction},` : sql``} "index" ${direction} limit ${most}`.execute(db);
    return rows;
  };
  if (!leading) return select(limit);

  const keys: number[] = [];
  for (let index = from - (from % SEGMENT); index < to; index += SEGMENT)
    keys.push(keyOf(index, toBytes(search[leading] as Hex)));
  if (order === "desc") keys.reverse();
  const rows: Pick<OperationRow, Column>[] = [];
  while (keys.length > 0 && rows.length < limit)
    rows.push(...(await select(limit - rows.length, keys.splice(0, SEGMENTS_PER_QUERY))));
  return rows;
}

import { ProverError } from "@priority-tree/rpc";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Hex } from "viem";
import { deleteLookups, insertLookups, SEGMENT } from "./lookups.ts";
import { clipRuns, type Place, placesIn, RUN_LENGTH, SEARCHED_FIELDS } from "./run.ts";
import { asBuffer, insertMany, isPostgres, toHex } from "./sql.ts";
import type { Bytes, Range, Run, Scope, Tables } from "./tables.ts";

export const RUN_FIELDS = ["from", "to", "timestamp", "details", ...SEARCHED_FIELDS, "data"] as const;

/** The runs that hold any operation of the range. */
export function selectRuns(
  { db, chain }: Scope,
  { from, to }: Range,
): SelectQueryBuilder<Tables, "operations", object> {
  return db
    .selectFrom("operations")
    .where("chain", "=", chain)
    .where("to", ">", from)
    .where("to", "<=", Math.ceil(to / RUN_LENGTH) * RUN_LENGTH)
    .where("from", "<", to);
}

/** The runs go after all that is stored, or in order into a range that was deleted. */
export async function insertRuns(scope: Scope, runs: readonly Run[]): Promise<void> {
  await insertRows(scope, runs);
  for (const { to } of runs) if (to % SEGMENT === 0) await insertLookups(scope, to);
}

function insertRows({ db, chain }: Scope, runs: readonly Run[]): Promise<void> {
  return insertMany(db, "operations", ["chain", ...RUN_FIELDS], runs, (run) => [
    chain,
    ...RUN_FIELDS.map((name) => run[name]),
  ]);
}

export async function deleteOperations(scope: Scope, range: Range): Promise<void> {
  const { from, to } = range;
  if (from >= to) return;
  const cut = await selectRuns(scope, range)
    .select(RUN_FIELDS)
    .where((is) => is.or([is("from", "<", from), is("to", ">", to)]))
    .execute();
  await scope.db
    .deleteFrom("operations")
    .where("chain", "=", scope.chain)
    .where("to", ">", from)
    .where("to", "<=", Math.max(to, ...cut.map((run) => run.to)))
    .execute();
  await deleteLookups(scope, range);
  await insertRows(scope, [
    ...clipRuns(cut, { from: 0, to: from }),
    ...clipRuns(cut, { from: to, to: Number.POSITIVE_INFINITY }),
  ]);
}

/** The hashes of the range, 32 bytes each. The database joins them, since a quiet chain has a run for each. */
export async function readPackedHashes(scope: Scope, range: Range): Promise<Buffer> {
  const { from, to } = range;
  if (from >= to) return Buffer.alloc(0);
  const joined = isPostgres(scope.db)
    ? sql<Bytes | null>`string_agg(hash, ''::bytea order by "to")`
    : sql<Bytes | null>`unhex(group_concat(hex(hash), '' order by "to"))`;
  const { hashes, first, end } = await selectRuns(scope, range)
    .select(({ fn }) => [joined.as("hashes"), fn.min("from").as("first"), fn.max("to").as("end")])
    .executeTakeFirstOrThrow();
  if (!hashes || first > from || end < to || hashes.byteLength !== (end - first) * 32) {
    throw new ProverError(
      `The database lacks some of chain ${scope.chain}'s operations ${from} to ${to - 1}. Restore it, or start a new one.`,
    );
  }
  return asBuffer(hashes).subarray((from - first) * 32, (to - first) * 32);
}

export async function readHashes(scope: Scope, range: Range): Promise<Hex[]> {
  const packed = await readPackedHashes(scope, range);
  return Array.from({ length: packed.length / 32 }, (_, at) => toHex(packed.subarray(at * 32, at * 32 + 32)));
}

/** Where and when one operation was requested. */
export async function readPlace(scope: Scope, index: number): Promise<Place | undefined> {
  return (await readPlacesFrom(scope, index))[0];
}

/** Those of the operation, and of the rest of its run. */
async function readPlacesFrom(scope: Scope, index: number): Promise<Place[]> {
  const run = await selectRuns(scope, { from: index, to: index + 1 })
    .select(["from", "details"])
    .executeTakeFirst();
  return run ? placesIn(run).slice(index - run.from) : [];
}

/** The first index in the range that was requested at `time` or later. Times never fall, so one query halves its way to the run. */
export async function firstIndexAt(scope: Scope, { from, to }: Range, time: number): Promise<number> {
  const lastTime = sql`select "timestamp" from operations where chain = ${scope.chain} and "to" > (low + high) / 2 order by "to" limit 1`;
  const earlier = sql`coalesce((${lastTime}), 0) < ${time}`;
  const { rows } = await sql<{ low: number }>`
    with recursive bounds(low, high) as (
      select cast(${from} as bigint), cast(${to} as bigint)
      union all
      select case when ${earlier} then (low + high) / 2 + 1 else low end, case when ${earlier} then high else (low + high) / 2 end
      from bounds where low < high
    ) select max(low) as low from bounds`.execute(scope.db);
  const low = rows[0]?.low ?? from;
  const further = (await readPlacesFrom(scope, low)).findIndex(({ timestamp }) => (timestamp ?? 0) >= time);
  return Math.min(to, low + Math.max(0, further));
}

import { type RawBuilder, sql } from "kysely";
import { type Candidates, findCandidates } from "./lookups.ts";
import { RUN_FIELDS, selectRuns } from "./operations.ts";
import { findResults, isResultSearch, type ResultSearch } from "./results.ts";
import {
  RUN_LENGTH,
  SEARCHED_FIELDS,
  type Search,
  type SearchedField,
  type StoredOperation,
  unpackRun,
} from "./run.ts";
import { asBuffer, isPostgres, toBytes } from "./sql.ts";
import type { Order, Range, Run, Scope } from "./tables.ts";

export interface Lookup extends Range {
  search: Search & ResultSearch;
  order: Order;
  limit: number;
  /** The result ends with the operation whose data makes this many bytes. */
  maxBytes?: number;
}

interface Match {
  index: number;
  runEnd: number;
}

type Wanted = [field: SearchedField, value: Buffer][];

const RUNS_PER_QUERY = 128;
const RESULTS_PER_QUERY = 1000;
const BYTES_PER_QUERY = 2 ** 18;

export function isSearch(search: Search): boolean {
  return SEARCHED_FIELDS.some((field) => search[field]);
}

/** The first `limit` operations of the range that match, in the given order. The range is stored without a gap. */
export async function findOperations(scope: Scope, lookup: Lookup): Promise<StoredOperation[]> {
  const { from, to, order, limit } = lookup;
  if (from >= to) return [];
  if (!isSearch(lookup.search) && !isResultSearch(lookup.search)) {
    const page = order === "asc" ? { from, to: Math.min(to, from + limit) } : { from: Math.max(from, to - limit), to };
    return readOperations(scope, page, lookup, (index) => index >= page.from && index < page.to);
  }
  const matches = await findMatches(scope, lookup);
  if (matches.length === 0) return [];
  const indices = new Set(matches.map(({ index }) => index));
  const runEnds = [...new Set(matches.map(({ runEnd }) => runEnd))];
  return readOperations(scope, { from, to, runEnds }, lookup, (index) => indices.has(index));
}

/**
 * The indices that match a search which names a field, newest first, from at most `mostRuns` runs: it is the runs
 * that cost time. If more match, they lie below `restBelow`.
 */
export async function findNewestIndices(
  scope: Scope,
  lookup: Range & Pick<Lookup, "search">,
  mostRuns: number,
): Promise<{ indices: number[]; restBelow?: number }> {
  const indices: number[] = [];
  let runs = 0;
  for await (const found of findMatchingRuns(scope, { ...lookup, order: "desc" })) {
    if (++runs > mostRuns) return { indices, restBelow: indices.at(-1) };
    indices.push(...found.indices);
  }
  return { indices };
}

function selectCandidates(scope: Scope, { runEnds, ...range }: Candidates): ReturnType<typeof selectRuns> {
  if (!runEnds) return selectRuns(scope, range);
  // Given the range as well, PostgreSQL walks all of it until it has statistics. No run ends at 0.
  const ends = runEnds.filter((end) => end > range.from && end < range.to + RUN_LENGTH);
  return scope.db
    .selectFrom("operations")
    .where("chain", "=", scope.chain)
    .where("to", "in", [0, ...ends]);
}

/** Asks for the runs' sizes first, so that it never holds much more than it returns. */
async function readOperations(
  scope: Scope,
  candidates: Candidates,
  { order, maxBytes = Number.POSITIVE_INFINITY }: Lookup,
  isWanted: (index: number) => boolean,
): Promise<StoredOperation[]> {
  const sizes = await selectCandidates(scope, candidates)
    .select(["to", sql<number>`length(data)`.as("bytes")])
    .orderBy("to", order)
    .execute();
  const operations: StoredOperation[] = [];
  let [runEnds, asked, held] = [[] as number[], 0, 0];
  for (const [at, size] of sizes.entries()) {
    runEnds.push(size.to);
    asked += size.bytes;
    const isFull = runEnds.length === RUNS_PER_QUERY || asked >= Math.min(BYTES_PER_QUERY, maxBytes - held);
    if (!isFull && at + 1 < sizes.length) continue;
    const runs = await selectCandidates(scope, { ...candidates, runEnds })
      .select(RUN_FIELDS)
      .orderBy("to")
      .execute();
    const part = runs.flatMap((run) => unpackRun(run, isWanted));
    for (const operation of order === "asc" ? part : part.reverse()) {
      operations.push(operation);
      held += operation.data?.length ?? 0;
      if (held >= maxBytes) return operations;
    }
    [runEnds, asked] = [[], 0];
  }
  return operations;
}

async function findMatches(scope: Scope, lookup: Lookup): Promise<Match[]> {
  const matches: Match[] = [];
  for await (const { indices, runEnd } of findMatchingRuns(scope, lookup)) {
    for (const index of indices) matches.push({ index, runEnd });
    if (matches.length >= lookup.limit) break;
  }
  return matches.slice(0, lookup.limit);
}

/** Few operations have a result that is searched for, so those are the candidates, whatever else is asked. */
async function* findCandidatesByResult(
  scope: Scope,
  { ...rest }: Range,
  search: ResultSearch,
  order: Order,
): AsyncGenerator<Candidates> {
  for (;;) {
    const found = await findResults(scope, { ...rest, search, order, limit: RESULTS_PER_QUERY });
    const last = found.at(-1);
    if (!last) return;
    const runEnds = [...new Set(found.map(({ runEnd }) => runEnd))];
    yield { ...rest, runEnds, indices: new Set(found.map(({ index }) => index)) };
    if (order === "asc") rest.from = last.index + 1;
    else rest.to = last.index;
  }
}

/** Yields each run that has a match, with its matches, all in the given order. */
async function* findMatchingRuns(
  scope: Scope,
  { search, order, from, to }: Omit<Lookup, "limit">,
): AsyncGenerator<{ indices: number[]; runEnd: number }> {
  if (from >= to) return;
  const wanted = SEARCHED_FIELDS.flatMap((field): Wanted => (search[field] ? [[field, toBytes(search[field])]] : []));
  const find = isResultSearch(search) ? findCandidatesByResult : findCandidates;
  for await (const rest of find(scope, { from, to }, search, order)) {
    const isCandidate = (index: number): boolean => rest.indices?.has(index) ?? (index >= from && index < to);
    while (rest.from < rest.to) {
      const runs = await selectCandidates(scope, rest)
        .select(["from", "to", ...wanted.map(([field]) => field)])
        .where((is) => is.and(wanted.map(([field, value]) => contains(scope, field, value))))
        .orderBy("to", order)
        .limit(rest.runEnds?.length ?? RUNS_PER_QUERY)
        .execute();
      for (const run of runs) {
        const indices = matchesIn(run, wanted).filter(isCandidate);
        if (indices.length > 0) yield { indices: order === "asc" ? indices : indices.reverse(), runEnd: run.to };
      }
      const last = runs[RUNS_PER_QUERY - 1];
      if (rest.runEnds || !last) break;
      if (order === "asc") rest.from = last.to;
      else rest.to = last.from;
    }
  }
}

/** Lets the database pass over most runs. The bytes may yet lie across two values, or belong to two operations. */
function contains({ db }: Scope, field: SearchedField, value: Buffer): RawBuilder<boolean> {
  return isPostgres(db)
    ? sql`position(${value}::bytea in ${sql.id(field)}) > 0`
    : sql`instr(${sql.id(field)}, ${value}) > 0`;
}

function matchesIn(run: Pick<Run, "from" | "to" | SearchedField>, wanted: Wanted): number[] {
  let places = Array.from({ length: run.to - run.from }, (_, at) => at);
  for (const [field, value] of wanted) {
    const column = asBuffer(run[field] ?? new Uint8Array());
    const { length } = value;
    places = places.filter(
      (at) => column[at * length] === value[0] && value.compare(column, at * length, (at + 1) * length) === 0,
    );
  }
  return places.map((at) => run.from + at);
}

// The index for searches by hash or address. A database's own would take an entry at a time, in pages all over the
// file. This one is written once for each full segment of operations, and a search reads one row of it a segment.
//
// A segment's rows, if it has any, cover all its stored operations. One without rows is searched run by run.
// The constants and `mix` are part of the stored format.
import { SEARCHED_FIELDS, type Search, type SearchedField, WIDTHS } from "./run.ts";
import { asBuffer, insertMany, toBytes } from "./sql.ts";
import type { Bytes, Order, Range, Scope } from "./tables.ts";

const SEGMENT_BITS = 14;
export const SEGMENT = 2 ** SEGMENT_BITS;
/** A key's top byte picks its row. Its entry there is its low 18 bits, then the place of a run's last operation. */
const BUCKETS = 256;
const ENTRY_BYTES = 4;
const SEEDS: Record<SearchedField, number> = { hash: 1, transactionHash: 2, sender: 3, target: 4 };

const SEGMENTS_PER_QUERY = 64;
/** With more candidates than this, reading a whole segment is about as quick as naming them. */
const MANY_RUNS = 64;

const bucketOf = (key: number): number => key >>> 24;
const segmentOf = (index: number): number => Math.floor(index / SEGMENT);

/** Values that share a key only cost a search some reading: it compares the values themselves. */
function mix(seed: number, bytes: Buffer, at: number, width: number): number {
  let key = seed;
  for (let offset = at * width; offset < (at + 1) * width; offset += 4) {
    key = Math.imul(key ^ bytes.readInt32LE(offset), 0x9e3779b1);
    key ^= key >>> 15;
  }
  return key;
}

/** Indexes the segment that ends at index `end`. */
export async function insertLookups({ db, chain }: Scope, end: number): Promise<void> {
  const runs = await db
    .selectFrom("operations")
    .select(["from", "to", ...SEARCHED_FIELDS])
    .where("chain", "=", chain)
    .where("to", ">", end - SEGMENT)
    .where("to", "<=", end)
    .orderBy("to")
    .execute();
  const buckets = Array.from({ length: BUCKETS }, (): number[] => []);
  for (const run of runs) {
    const add = (key: number): void => {
      const entry = (key << SEGMENT_BITS) | ((run.to - 1) % SEGMENT);
      const entries = buckets[bucketOf(key)] as number[];
      if (entries[entries.length - 1] !== entry) entries.push(entry);
    };
    const targets = run.target && asBuffer(run.target);
    for (const field of SEARCHED_FIELDS) {
      const values = run[field] && asBuffer(run[field]);
      for (let at = 0; values && at < run.to - run.from; at++) {
        const key = mix(SEEDS[field], values, at, WIDTHS[field]);
        add(key);
        // By the sender's key alone, a target that it seldom calls would cost a read of all its operations.
        if (field === "sender" && targets) add(mix(key, targets, at, WIDTHS.target));
      }
    }
  }
  await insertMany(
    db,
    "lookups",
    ["chain", "segment", "bucket", "entries"],
    [...buckets.entries()],
    ([bucket, list]) => {
      const entries = Buffer.allocUnsafe(list.length * ENTRY_BYTES);
      for (let at = 0; at < list.length; at++) entries.writeInt32LE(list[at] as number, at * ENTRY_BYTES);
      return [chain, segmentOf(end - 1), bucket, entries];
    },
  );
}

/** Drops the index of each segment that the range touches. */
export async function deleteLookups({ db, chain }: Scope, { from, to }: Range): Promise<void> {
  await db
    .deleteFrom("lookups")
    .where("chain", "=", chain)
    .where("segment", ">=", segmentOf(from))
    .where("segment", "<=", segmentOf(to - 1))
    .execute();
}

/** Where matches may lie: anywhere in a range, or only in those of its runs that have these ends. */
export interface Candidates extends Range {
  runEnds?: number[];
  /** If given, only these operations of those runs. */
  indices?: Set<number>;
}

/** Yields candidates in the given order, and leaves out no match. The search names at least one field. */
export async function* findCandidates(
  scope: Scope,
  range: Range,
  search: Search,
  order: Order,
): AsyncGenerator<Candidates> {
  const key = keyOf(search);
  const [first, last] = [segmentOf(range.from), segmentOf(range.to - 1)];
  const segments = Array.from({ length: last - first + 1 }, (_, at) => (order === "asc" ? first + at : last - at));
  let runEnds: number[] = [];
  while (segments.length > 0) {
    const group = segments.splice(0, SEGMENTS_PER_QUERY);
    const rows = await readBucket(scope, group, bucketOf(key));
    for (const segment of group) {
      const entries = rows.get(segment);
      const ends = entries && endsIn(asBuffer(entries), key, segment);
      const isScanned = !ends || ends.length > MANY_RUNS;
      if (!isScanned) runEnds.push(...ends);
      if (runEnds.length > (isScanned ? 0 : MANY_RUNS)) {
        yield { ...range, runEnds };
        runEnds = [];
      }
      if (isScanned)
        yield { from: Math.max(range.from, segment * SEGMENT), to: Math.min(range.to, (segment + 1) * SEGMENT) };
    }
  }
  if (runEnds.length > 0) yield { ...range, runEnds };
}

function keyOf(search: Search): number {
  const field = SEARCHED_FIELDS.find((name) => search[name]) as SearchedField;
  const key = mix(SEEDS[field], toBytes(search[field] ?? "0x"), 0, WIDTHS[field]);
  return field === "sender" && search.target ? mix(key, toBytes(search.target), 0, WIDTHS.target) : key;
}

async function readBucket({ db, chain }: Scope, segments: number[], bucket: number): Promise<Map<number, Bytes>> {
  const rows = await db
    .selectFrom("lookups")
    .select(["segment", "entries"])
    .where("chain", "=", chain)
    .where("segment", "in", segments)
    .where("bucket", "=", bucket)
    .execute();
  return new Map(rows.map(({ segment, entries }) => [segment, entries]));
}

function endsIn(entries: Buffer, key: number, segment: number): number[] {
  const ends = new Set<number>();
  for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
    const place = (entries.readInt32LE(at) ^ (key << SEGMENT_BITS)) >>> 0;
    if (place < SEGMENT) ends.add(segment * SEGMENT + place + 1);
  }
  return [...ends];
}

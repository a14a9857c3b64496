import type { ChainEvent, ReorgPage } from "@priority-tree/client";
import type { Reading } from "../chain/chain.ts";
import { RequestRefused } from "../chain/refusal.ts";
import type { Progress } from "../decisions/progress.ts";
import { idsOf, readEventIds, readEvents, readIdAfterOperation, readReorgs } from "../store/events.ts";
import type { EventRow } from "../store/tables.ts";
import { readOperationPage } from "./operations.ts";

const EVENTS_PER_READ = 256;
/** A read ends once its operations have this many bytes of data. */
const DATA_PER_READ = 2 ** 17;
const REORGS_PER_PAGE = 20;

/** For a reader that missed events: it learns what was undone, without a replay of all that happened since. */
export async function readReorgPage(reading: Reading): Promise<ReorgPage> {
  const rows = await readReorgs(reading, REORGS_PER_PAGE + 1);
  const reorgs = rows.map(({ id, from, to }) => ({ id: String(id), totalOperations: to, lastBatch: from }));
  return { reorgs: reorgs.slice(0, REORGS_PER_PAGE), more: reorgs.length > REORGS_PER_PAGE };
}

/** The id to go on from, for a reader who last saw `lastEventId`. 0 stands for the oldest stored event. */
export async function readFirstId(reading: Reading, lastEventId: number | undefined): Promise<number> {
  if (lastEventId === undefined) return (await readEventIds(reading))?.endId ?? 0;
  return findStart(reading, lastEventId === 0 ? 0 : lastEventId + 1);
}

/** Some events from this id on, and the id after them. */
export async function readEventsFrom(reading: Reading, id: number): Promise<{ events: ChainEvent[]; next: number }> {
  const first = await findStart(reading, id);
  const events: ChainEvent[] = [];
  let [next, data] = [first, 0];
  for (const row of await readEvents(reading, first, 32)) {
    const skipped = Math.max(0, first - row.id);
    const part = await expand(reading, row, skipped, EVENTS_PER_READ - events.length, DATA_PER_READ - data);
    events.push(...part);
    for (const event of part) if (event.type === "operation") data += (event.operation.data?.length ?? 0) / 2;
    // A reorg may have clipped the row, so that it ends before its ids do.
    next = skipped + part.length < idsOf(row) ? row.id + skipped + part.length : row.endId;
    if (next < row.endId || events.length >= EVENTS_PER_READ || data >= DATA_PER_READ) break;
  }
  return { events, next };
}

async function expand(
  reading: Reading,
  row: EventRow,
  skipped: number,
  most: number,
  bytes: number,
): Promise<ChainEvent[]> {
  const { type, to } = row;
  const id = String(row.id);
  if (type === "confirmed") return [{ id, type, confirmedOperations: to }];
  if (type === "reorg") return [{ id, type, totalOperations: to, lastBatch: row.from }];
  if (type === "move") return [{ id, type, settlement: row.detail as Progress["settlement"] }];

  const from = row.from + skipped;
  const idOf = (position: number): string => String(row.id + position - row.from);
  const length = Math.max(0, Math.min(most, to - from));
  if (type !== "operation")
    return Array.from({ length }, (_, at) => ({ id: idOf(from + at), type: "batch", number: from + at, status: type }));
  const page =
    length > 0 ? await readOperationPage(reading, { from, to, limit: length, unconfirmed: true }, bytes) : undefined;
  return page?.operations.map((operation) => ({ id: idOf(operation.index), type, operation })) ?? [];
}

/** The first id to send. The one before it must be this store's own: a copy skips the ids of its original. */
async function findStart(reading: Reading, id: number): Promise<number> {
  // A row can outlive its operations, so the events begin after the last pruned one.
  const oldest = await readIdAfterOperation(reading, reading.record.firstStoredOperation - 1);
  if (id === 0) return oldest;
  const [row] = await readEvents(reading, id - 1, 1);
  if (id < oldest || !row || row.id > id) throw goneEvents();
  return id;
}

function goneEvents(): RequestRefused {
  return new RequestRefused(
    "gone",
    "This store does not hold the events after that id. Read the chain's status, and subscribe again without Last-Event-ID.",
  );
}

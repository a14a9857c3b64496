// Operations are stored in runs, column by column. A row for each would cost more than reading and checking it does.
import type { Hex } from "viem";
import type { OperationLog } from "../adapters/adapter.ts";
import { asBuffer, toBytes } from "./sql.ts";
import type { Range, Run } from "./tables.ts";

/** An operation of a legacy queue has no block or transaction. */
export interface NewOperation extends Omit<OperationLog, "type"> {
  blockNumber?: number;
  transactionHash?: Hex;
}

export interface StoredOperation {
  index: number;
  hash: Buffer;
  transactionHash: Buffer | null;
  sender: Buffer | null;
  target: Buffer | null;
  data: Buffer | null;
  blockNumber: number | null;
  timestamp: number | null;
  expirationTimestamp: number | null;
  gasLimit: string | null;
  layer2Tip: string | null;
  fields?: Record<string, string>;
}

/** The bytes that each operation takes in the columns that can be searched. */
export const WIDTHS = { hash: 32, transactionHash: 32, sender: 20, target: 20 } as const;
export type SearchedField = keyof typeof WIDTHS;
export const SEARCHED_FIELDS = Object.keys(WIDTHS) as SearchedField[];
export type Search = Partial<Record<SearchedField, Hex>>;

/** No run passes a multiple of this. Part of the stored format. */
export const RUN_LENGTH = 32;
/** A run ends once it has this much data, so that reading one operation never costs much more than its own size. */
const RUN_DATA_BYTES = 16_384;

/** One operation's entry in a run's `details`. Part of the stored format. */
type Details = [
  blockNumber: number | null,
  timestamp: number | null,
  expirationTimestamp: number | null,
  gasLimit: string | null,
  layer2Tip: string | null,
  dataLength: number | null,
  fields?: Record<string, string>,
];

/** `operations` follow each other without a gap. */
export function packRuns(operations: readonly NewOperation[]): Run[] {
  const runs: Run[] = [];
  let members: NewOperation[] = [];
  let data: (Uint8Array | undefined)[] = [];
  let bytes = 0;
  for (const [at, operation] of operations.entries()) {
    members.push(operation);
    data.push(typeof operation.data === "string" ? toBytes(operation.data) : operation.data);
    bytes += data.at(-1)?.length ?? 0;
    const next = operations[at + 1];
    if (next && next.index % RUN_LENGTH !== 0 && bytes < RUN_DATA_BYTES && haveSameFields(operation, next)) continue;
    runs.push(pack(members, data));
    [members, data, bytes] = [[], [], 0];
  }
  return runs;
}

function haveSameFields(a: NewOperation, b: NewOperation): boolean {
  return !a.transactionHash === !b.transactionHash && !a.sender === !b.sender && !a.target === !b.target;
}

function pack(operations: NewOperation[], data: (Uint8Array | undefined)[]): Run {
  const details = operations.map((operation, at) => detailsOf(operation, data[at]));
  const joinedData = Buffer.concat(data.filter((bytes) => bytes !== undefined));
  return assemble((operations[0] as NewOperation).index, details, (field) => joinField(operations, field), joinedData);
}

function detailsOf(operation: NewOperation, data: Uint8Array | undefined): Details {
  const { blockNumber, timestamp, expirationTimestamp: expiry, gasLimit, layer2Tip, fields } = operation;
  const details: Details = [
    blockNumber ?? null,
    timestamp ?? null,
    expiry === undefined ? null : Math.min(expiry, Number.MAX_SAFE_INTEGER),
    gasLimit?.toString() ?? null,
    layer2Tip?.toString() ?? null,
    data?.length ?? null,
  ];
  if (fields) details[6] = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  return details;
}

function assemble(
  from: number,
  details: Details[],
  column: (field: SearchedField) => Buffer | null,
  data: Buffer,
): Run {
  return {
    from,
    to: from + details.length,
    timestamp: details.at(-1)?.[1] ?? null,
    details: JSON.stringify(details),
    hash: column("hash") as Buffer,
    transactionHash: column("transactionHash"),
    sender: column("sender"),
    target: column("target"),
    data,
  };
}

/** The values of one field, end to end. All of the operations have it, or none. */
function joinField(operations: readonly NewOperation[], field: SearchedField): Buffer | null {
  if (!operations[0]?.[field]) return null;
  const width = WIDTHS[field];
  const joined = Buffer.alloc(operations.length * width);
  for (const [at, operation] of operations.entries()) {
    const value = operation[field] as Hex | Uint8Array;
    if (typeof value === "string") joined.write(value.slice(2), at * width, "hex");
    else joined.set(value, at * width);
  }
  return joined;
}

export function unpackRun(run: Run, isWanted: (index: number) => boolean): StoredOperation[] {
  const [hash, transactionHash, sender, target] = SEARCHED_FIELDS.map((field) => run[field] && asBuffer(run[field]));
  const data = asBuffer(run.data);
  const operations: StoredOperation[] = [];
  let dataEnd = 0;
  for (const [at, entry] of (JSON.parse(run.details) as Details[]).entries()) {
    const [blockNumber, timestamp, expirationTimestamp, gasLimit, layer2Tip, dataLength, fields] = entry;
    dataEnd += dataLength ?? 0;
    if (!isWanted(run.from + at)) continue;
    const cut = (column: Buffer | null | undefined, width: number): Buffer | null =>
      column?.subarray(at * width, (at + 1) * width) ?? null;
    operations.push({
      index: run.from + at,
      hash: cut(hash, WIDTHS.hash) as Buffer,
      transactionHash: cut(transactionHash, WIDTHS.transactionHash),
      sender: cut(sender, WIDTHS.sender),
      target: cut(target, WIDTHS.target),
      // A copy, since a view would keep all the run's data alive.
      data: dataLength === null ? null : Buffer.from(data.subarray(dataEnd - dataLength, dataEnd)),
      blockNumber,
      timestamp,
      expirationTimestamp,
      gasLimit,
      layer2Tip,
      ...(fields && { fields }),
    });
  }
  return operations;
}

/** The parts of the runs that lie in the range. */
export function clipRuns(runs: readonly Run[], { from, to }: Range): Run[] {
  return runs
    .filter((run) => Math.max(run.from, from) < Math.min(run.to, to))
    .map((run) => slice(run, Math.max(0, from - run.from), Math.min(run.to, to) - run.from));
}

function slice(run: Run, start: number, end: number): Run {
  const all = JSON.parse(run.details) as Details[];
  const dataBefore = (position: number): number => all.slice(0, position).reduce((sum, it) => sum + (it[5] ?? 0), 0);
  const cut = (field: SearchedField): Buffer | null =>
    run[field] && asBuffer(run[field]).subarray(start * WIDTHS[field], end * WIDTHS[field]);
  const data = asBuffer(run.data).subarray(dataBefore(start), dataBefore(end));
  return assemble(run.from + start, all.slice(start, end), cut, data);
}

export type Place = Pick<StoredOperation, "blockNumber" | "timestamp" | "expirationTimestamp">;

/** Where and when each operation of a run was requested, and when it expires. */
export function placesIn({ details }: Pick<Run, "details">): Place[] {
  return (JSON.parse(details) as Details[]).map(([blockNumber, timestamp, expirationTimestamp]) => ({
    blockNumber,
    timestamp,
    expirationTimestamp,
  }));
}

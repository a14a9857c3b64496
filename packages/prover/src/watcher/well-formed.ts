// The store joins the values of many operations, so one of another size would shift its neighbours'.
import { isHex, toHex, zeroHash } from "viem";
import type { Adapter, DecodedLog, OperationLog } from "../adapters/adapter.ts";
import { AdapterError } from "../adapters/guard.ts";

/** True for `size` bytes, or their hex. */
export function isBytesOf(size: number, value: unknown): boolean {
  if (typeof value !== "string") return value instanceof Uint8Array && value.length === size;
  return value.length === 2 + size * 2 && isHex(value);
}

/** A user's adapter may be plain JavaScript. */
export function demandWellFormed(adapter: Adapter, log: DecodedLog): void {
  const fault = log.type === "operation" ? faultOfOperation(log) : faultOfProgress(adapter, log);
  if (fault) throw new AdapterError(adapter, `must give ${fault}`);
}

function faultOfProgress(adapter: Adapter, log: Exclude<DecodedLog, OperationLog>): string | undefined {
  if (log.type === "rangeless") {
    if (!adapter.rangesFromCounters) return "each execution's range, or set rangesFromCounters";
    return Number.isSafeInteger(log.number) && isBytesOf(32, log.commitment)
      ? undefined
      : "a number as number, and 32 bytes of hex as commitment";
  }
  if (log.type !== "execution")
    return [log.firstUnexecuted, log.lastBatch].every(Number.isSafeInteger) ? undefined : "numbers as counters";
  if (![log.number, log.from, log.to].every(Number.isSafeInteger)) return "numbers as number, from and to";
  return isHex(log.priorityOperationsHash) && isHex(log.commitment)
    ? undefined
    : "hex as priorityOperationsHash and commitment";
}

function faultOfOperation({
  index,
  hash,
  sender,
  target,
  data,
  timestamp,
  expirationTimestamp,
  fields,
}: OperationLog): string | undefined {
  if (!Number.isSafeInteger(index)) return "a number as index";
  if (!isBytesOf(32, hash)) return "32 bytes of hex as hash";
  if ((typeof hash === "string" ? hash : toHex(hash)) === zeroHash)
    return `a hash that is not zero for operation ${index}`;
  if (sender !== undefined && !isBytesOf(20, sender)) return "an address as sender, or none";
  if (target !== undefined && !isBytesOf(20, target)) return "an address as target, or none";
  if (data !== undefined && !(data instanceof Uint8Array) && !(isHex(data) && data.length % 2 === 0))
    return "hex as data, or none";
  if (!Number.isSafeInteger(timestamp ?? 0)) return "a number as timestamp, or none";
  if (expirationTimestamp !== undefined && typeof expirationTimestamp !== "number")
    return "a number as expirationTimestamp, or none";
  if (fields !== undefined && !areFields(fields))
    return "an object of strings, numbers, bigints and booleans as fields, or none";
  return undefined;
}

const FIELD_TYPES = ["string", "number", "bigint", "boolean"];

function areFields(fields: unknown): boolean {
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) return false;
  return Object.values(fields).every((value) => FIELD_TYPES.includes(typeof value));
}

// The store joins the values of many operations, so one of another size would shift its neighbours'.
import { isHex } from "viem";
import type { NewOperation } from "../store/run.ts";

const scratch = Buffer.alloc(32);

/** True for `size` bytes, 32 at most, or their hex. Writing stops at a bad digit, and is quicker than a pattern. */
export function isBytesOf(size: number, value: unknown): boolean {
  if (typeof value !== "string") return value instanceof Uint8Array && value.length === size;
  return value.length === 2 + size * 2 && value.startsWith("0x") && scratch.write(value.slice(2), "hex") === size;
}

/** A user's adapter may be plain JavaScript. */
export function demandWellFormed(operation: NewOperation): void {
  const fault = faultOf(operation);
  if (fault) throw new Error(`the adapter must give ${fault}`);
}

function faultOf({
  index,
  hash,
  sender,
  target,
  data,
  timestamp,
  expirationTimestamp,
}: NewOperation): string | undefined {
  if (!Number.isSafeInteger(index)) return "a number as index";
  if (!isBytesOf(32, hash)) return "32 bytes of hex as hash";
  if (sender !== undefined && !isBytesOf(20, sender)) return "an address as sender, or none";
  if (target !== undefined && !isBytesOf(20, target)) return "an address as target, or none";
  if (data !== undefined && !(data instanceof Uint8Array) && !(isHex(data) && data.length % 2 === 0))
    return "hex as data, or none";
  if (!Number.isSafeInteger(timestamp ?? 0)) return "a number as timestamp, or none";
  if (expirationTimestamp !== undefined && typeof expirationTimestamp !== "number")
    return "a number as expirationTimestamp, or none";
  return undefined;
}

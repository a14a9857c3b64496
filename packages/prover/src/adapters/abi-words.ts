// Strict reading of ABI words at fixed offsets: about ten times as fast as a general decoder.
import { createKeccak } from "hash-wasm";
import type { Hex } from "viem";

const keccak = await createKeccak(256);

export class MalformedLogError extends Error {
  override readonly name = "MalformedLogError";
}

export function demand(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new MalformedLogError(fault);
}

/** `Buffer.from` stops at the first bad digit, so the length tells whether all were good. */
export function bytesOf(hex: string): Buffer {
  const bytes = Buffer.from(hex.slice(2), "hex");
  demand(hex.startsWith("0x") && bytes.length * 2 + 2 === hex.length, "it is not hex");
  return bytes;
}

export function isZero(bytes: Buffer, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (bytes[at] !== 0) return false;
  return true;
}

/** Where the word ends. All but its last `size` bytes must be zero. */
function endOf(bytes: Buffer, word: number, size: number): number {
  const end = word * 32 + 32;
  if (end > bytes.length || !isZero(bytes, end - 32, end - size))
    throw new MalformedLogError(`word ${word} is missing or too large`);
  return end;
}

export function hexAt(bytes: Buffer, word: number): Hex {
  return `0x${bytes.toString("hex", word * 32, endOf(bytes, word, 32))}`;
}

export function addressAt(bytes: Buffer, word: number): Buffer {
  const end = endOf(bytes, word, 20);
  return bytes.subarray(end - 20, end);
}

export function bigintAt(bytes: Buffer, word: number, size: number): bigint {
  const end = endOf(bytes, word, size);
  return isZero(bytes, end - size, end - 8) ? bytes.readBigUInt64BE(end - 8) : BigInt(hexAt(bytes, word));
}

export function numberAt(bytes: Buffer, word: number): number {
  const end = endOf(bytes, word, 7);
  const value = bytes.readUInt32BE(end - 8) * 2 ** 32 + bytes.readUInt32BE(end - 4);
  demand(Number.isSafeInteger(value), "a number is above 2^53");
  return value;
}

export function writeNumber(bytes: Buffer, word: number, value: number): void {
  bytes.writeUInt32BE(Math.floor(value / 2 ** 32), word * 32 + 24);
  bytes.writeUInt32BE(value % 2 ** 32, word * 32 + 28);
}

/** True if the word is keccak256 of `head` and `body`, joined. */
export function isHashAt(bytes: Buffer, word: number, head: Buffer, body: Buffer): boolean {
  const start = endOf(bytes, word, 32) - 32;
  const hash = keccak.init().update(head).update(body).digest("binary");
  for (let at = 0; at < 32; at++) if (hash[at] !== bytes[start + at]) return false;
  return true;
}

import { isBytes } from "@noble/hashes/utils.js";
import { InvalidArgumentError, InvalidHashError } from "./errors.ts";
import type { Hex } from "./types.ts";

export const HASH_BYTES = 32;
export const ZERO_HASH: Hex = `0x${"00".repeat(HASH_BYTES)}`;

const HEX_LENGTH = ZERO_HASH.length;
const DIGITS = "0123456789abcdef";

/** By character code: the digit's value, or -1. */
const DIGIT_VALUES = Int8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code).toLowerCase()),
);

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** By byte: its two digits, as one 16-bit word in the machine's own byte order. */
const DIGIT_PAIRS = new Uint16Array(
  encoder.encode(Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0")).join("")).buffer,
);
const hexText = encoder.encode(ZERO_HASH);
const hexDigitPairs = new Uint16Array(hexText.buffer, 2);

/** Lower-case hex of the 32 bytes at `offset`. Decoding a buffer gives a flat string, where `+=` would give a rope. */
export function toHex(bytes: Uint8Array, offset = 0): Hex {
  for (let i = 0; i < HASH_BYTES; i++) hexDigitPairs[i] = DIGIT_PAIRS[bytes[offset + i] as number] as number;
  return decoder.decode(hexText) as Hex;
}

function decodeHex(text: string, target: Uint8Array, offset: number): boolean {
  if (text.length !== HEX_LENGTH || text[0] !== "0" || (text[1] !== "x" && text[1] !== "X")) return false;
  for (let i = 0; i < HASH_BYTES; i++) {
    const high = DIGIT_VALUES[text.charCodeAt(2 * i + 2)] ?? -1;
    const low = DIGIT_VALUES[text.charCodeAt(2 * i + 3)] ?? -1;
    if (high < 0 || low < 0) return false;
    target[offset + i] = (high << 4) | low;
  }
  return true;
}

/**
 * The one hash parser. It takes 32 bytes, or 0x hex in any letter case with spaces around it, and never guesses or
 * pads. The bytes are copied to `offset` of `target`, which is returned.
 */
export function parseHash(
  argument: string,
  value: unknown,
  target: Uint8Array = new Uint8Array(HASH_BYTES),
  offset = 0,
): Uint8Array {
  if (typeof value === "string") {
    if (decodeHex(value.trim(), target, offset)) return target;
  } else if (isBytes(value) && value.length === HASH_BYTES) {
    target.set(value, offset);
    return target;
  }
  throw new InvalidHashError(argument, value);
}

/** Parses an array of hashes into one buffer, 32 bytes each. */
export function parseHashes(argument: string, values: unknown): Uint8Array {
  if (!Array.isArray(values)) throw new InvalidArgumentError(argument, values, "an array of hashes");
  const packed = new Uint8Array(values.length * HASH_BYTES);
  for (let i = 0; i < values.length; i++) parseHash(`${argument}[${i}]`, values[i], packed, i * HASH_BYTES);
  return packed;
}

/** A view of hash number `index` in a packed buffer. */
export function hashAt(packed: Uint8Array, index: number): Uint8Array {
  return packed.subarray(index * HASH_BYTES, (index + 1) * HASH_BYTES);
}

/** The number of the first zero hash in a packed buffer, or -1. */
export function findZeroHash(packed: Uint8Array): number {
  for (let start = 0; start < packed.length; start += HASH_BYTES) {
    let zeros = 0;
    while (zeros < HASH_BYTES && packed[start + zeros] === 0) zeros++;
    if (zeros === HASH_BYTES) return start / HASH_BYTES;
  }
  return -1;
}

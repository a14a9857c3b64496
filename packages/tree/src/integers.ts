// Sizes go up to 2^53, and JavaScript's bit operators stop at 2^32: positions are halved by division instead.
import { OutOfRangeError } from "./errors.ts";

/** Returns `value` as a number if it is a whole number or a bigint from `min` to `max`, and throws otherwise. */
export function parseInteger(
  argument: string,
  value: unknown,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  reason?: string,
): number {
  const number = typeof value === "bigint" ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number;
  throw new OutOfRangeError(argument, value, min, max, reason);
}

/** The position of a node's parent; also the number of full nodes above a row of this length. */
export function half(position: number): number {
  return Math.floor(position / 2);
}

export function isOdd(position: number): boolean {
  // Safe above 2^32: the operator drops only high bits.
  return (position & 1) === 1;
}

/** The number of levels above the leaves: ceil(log2(treeSize)), and 0 for the empty tree. */
export function heightOf(treeSize: number): number {
  let height = 0;
  for (let capacity = 1; capacity < treeSize; capacity *= 2) height++;
  return height;
}

/** The level of each peak of `treeSize`, highest first. */
export function peakLevels(treeSize: number): number[] {
  const levels: number[] = [];
  for (let level = 0, count = treeSize; count > 0; level++, count = half(count)) {
    if (isOdd(count)) levels.push(level);
  }
  return levels.reverse();
}

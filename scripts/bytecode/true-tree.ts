// What the contracts are compared with: a plain Merkle tree over operations whose data may be anything.
import { bytes, encode, type Value } from "./abi.ts";
import { Given, Hash, hash, type Word } from "./evm/terms.ts";

export const L2_CHAIN_ID = 270n;
/** Every request has these fields, and the inbox's expiry period is zero. */
export const REQUEST = { sender: 0xa11cen, target: 0xb0bn, gasLimit: 100_000n, timestamp: 1_800_000_000n, tip: 0n };
/** Pads the tree, and starts a rolling hash. */
export const EMPTY = hash();

/** It has every leaf that will ever be requested. Positions and sizes count from `startIndex`. */
export class TrueTree {
  readonly startIndex: bigint;
  readonly #words = new Map<string, Word>();

  constructor(startIndex: bigint) {
    this.startIndex = startIndex;
  }

  data(position: bigint): Word {
    return this.#once(`data ${position}`, () => new Given(`the data of operation ${position}`));
  }

  leaf(position: bigint): Word {
    return this.node(0n, position);
  }

  /** The root over the leaves `[index << level, (index + 1) << level)`. */
  node(level: bigint, index: bigint): Word {
    const input = (): Word[] =>
      level === 0n
        ? encode([L2_CHAIN_ID, this.startIndex + index, operationWith(this.data(index))])
        : [this.node(level - 1n, 2n * index), this.node(level - 1n, 2n * index + 1n)];
    return this.#once(`node ${level} ${index}`, () => new Hash(input, true));
  }

  /** Highest first. */
  peaks(size: bigint): Word[] {
    return peaksOf(size).map(({ level, from }) => this.node(level, from >> level));
  }

  root(size: bigint): Word {
    const padding = (level: bigint): Word => {
      const child = level === 0n ? undefined : padding(level - 1n);
      return child === undefined ? EMPTY : hash(child, child);
    };
    const padded = (level: bigint, index: bigint): Word => {
      if (index << level >= size) return padding(level);
      if ((index + 1n) << level <= size) return this.node(level, index);
      return hash(padded(level - 1n, 2n * index), padded(level - 1n, 2n * index + 1n));
    };
    return size === 0n ? 0n : padded(bitLength(size - 1n), 0n);
  }

  /** Of the leaves `[from, to)`. */
  rollingHash(from: bigint, to: bigint): Word {
    return range(from, to).reduce<Word>((sum, position) => hash(sum, this.leaf(position)), EMPTY);
  }

  #once(key: string, make: () => Word): Word {
    if (!this.#words.has(key)) this.#words.set(key, make());
    return this.#words.get(key) as Word;
  }
}

export function operationWith(data: Word): Value {
  return [REQUEST.sender, REQUEST.target, REQUEST.gasLimit, REQUEST.timestamp, REQUEST.tip, bytes([data])];
}

/** A full subtree over the leaves `[from, to)`. */
export interface Peak {
  level: bigint;
  from: bigint;
  to: bigint;
}

/** Highest first. */
export function peaksOf(size: bigint): Peak[] {
  const peaks: Peak[] = [];
  for (let from = 0n; from < size; ) {
    const level = bitLength(size - from) - 1n;
    peaks.push({ level, from, to: from + (1n << level) });
    from += 1n << level;
  }
  return peaks;
}

export function bitLength(number: bigint): bigint {
  return number === 0n ? 0n : BigInt(number.toString(2).length);
}

/** `[from, to)`. */
export function range(from: bigint, to: bigint): bigint[] {
  return Array.from({ length: Number(to - from) }, (_, i) => from + BigInt(i));
}

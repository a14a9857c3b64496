// The ABI's encoding, for arguments that hold terms. viem's takes only numbers.
import { type Abi, toFunctionSelector } from "viem";
import * as abis from "../../packages/client/src/generated/abis.ts";
import { type Bytes, fromHex, fromWords, WORD } from "./evm/bytes.ts";
import type { Word } from "./evm/terms.ts";

/** A word, a struct, or the encoding of a dynamic value. */
export type Value = Word | Value[] | Dynamic;

class Dynamic {
  readonly words: Word[];

  constructor(words: Word[]) {
    this.words = words;
  }
}

const FUNCTIONS = Object.values<Abi>(abis).flatMap((abi) => abi.filter((entry) => entry.type === "function"));
const selectors = new Map<string, Bytes>();

export function list(values: Value[]): Value {
  return new Dynamic([BigInt(values.length), ...encode(values)]);
}

/** A `bytes` of whole words. */
export function bytes(words: Word[]): Value {
  return new Dynamic([BigInt(words.length * WORD), ...words]);
}

/** As `abi.encode`. */
export function encode(values: Value[]): Word[] {
  const parts = values.map((value) => {
    if (value instanceof Dynamic) return value;
    if (!Array.isArray(value)) return [value];
    return value.some(isDynamic) ? new Dynamic(encode(value)) : encode(value);
  });
  const headLength = parts.reduce((sum, part) => sum + (part instanceof Dynamic ? 1 : part.length), 0);
  const head: Word[] = [];
  const tail: Word[] = [];
  for (const part of parts) {
    head.push(...(part instanceof Dynamic ? [BigInt((headLength + tail.length) * WORD)] : part));
    if (part instanceof Dynamic) tail.push(...part.words);
  }
  return [...head, ...tail];
}

/** A call of the shipped function with this name. */
export function calldata(name: string, ...values: Value[]): Bytes {
  return selectorOf(name).concat(fromWords(encode(values)));
}

export function selectorOf(name: string): Bytes {
  if (!selectors.has(name)) {
    const found = new Set(FUNCTIONS.filter((entry) => entry.name === name).map((entry) => toFunctionSelector(entry)));
    const [selector] = found;
    if (!selector || found.size > 1) throw new Error(`The shipped ABIs have ${found.size} functions named ${name}.`);
    selectors.set(name, fromHex(selector));
  }
  return selectors.get(name) as Bytes;
}

function isDynamic(value: Value): boolean {
  return value instanceof Dynamic || (Array.isArray(value) && value.some(isDynamic));
}

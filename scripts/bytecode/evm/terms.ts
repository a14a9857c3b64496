// Words that are not numbers, and what it takes for two of them to be equal. Keccak is a free constructor: two hashes
// are equal only if their inputs are, and no hash is zero or part of its own input.
import { keccak256, toHex } from "viem";

/** The check met something that it cannot follow. That fails it: no path is ever skipped. */
export class Unmodelled extends Error {}

/** A word that the caller chooses. A path of the code may bind it. */
export class Unknown {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/** A fixed word that may be any, such as an operation's data. No path may depend on its value. */
export class Given {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/** The Keccak hash of some words. They are made when first needed, so a tree of 2^62 leaves costs nothing. */
export class Hash {
  /** Whether it is free of unknowns. */
  readonly isGround: boolean;
  readonly #make: () => Word[];
  #input: Word[] | undefined;

  constructor(make: () => Word[], isGround: boolean) {
    this.#make = make;
    this.isGround = isGround;
  }

  get input(): Word[] {
    this.#input ??= this.#make();
    return this.#input;
  }
}

export type Term = Unknown | Given | Hash;
export type Word = bigint | Term;
export type Bindings = ReadonlyMap<Unknown, Word>;

const digests = new Map<string, bigint>();
const preimages = new Map<bigint, Word[]>();

/** The hash of numbers is a number, since storage keys are made so. Its input is kept for `unify`. */
export function hash(...input: Word[]): Word {
  if (!input.every((word) => typeof word === "bigint")) return new Hash(() => input, input.every(isGround));
  const key = input.map((word) => word.toString(16)).join();
  let digest = digests.get(key);
  if (digest === undefined) {
    digest = BigInt(keccak256(`0x${input.map((word) => toHex(word, { size: 32 }).slice(2)).join("")}`));
    digests.set(key, digest);
    preimages.set(digest, input);
  }
  return digest;
}

/** The least that must be added to `bindings` to make the words equal, with them. Undefined if nothing can. */
export function unify(left: Word, right: Word, bindings: Bindings): Bindings | undefined {
  const extended = new Map(bindings);
  return bind(left, right, extended) ? extended : undefined;
}

/** Whether the words are equal whatever the unbound unknowns and the givens are. */
export function identical(left: Word, right: Word, bindings: Bindings = new Map()): boolean {
  const [a, b] = [resolve(left, bindings), resolve(right, bindings)];
  if (a === b) return true;
  return a instanceof Hash && b instanceof Hash && allIdentical(a.input, b.input, bindings);
}

export function allIdentical(left: Word[], right: Word[], bindings?: Bindings): boolean {
  return left.length === right.length && left.every((word, i) => identical(word, right[i] as Word, bindings));
}

export function show(word: Word): string {
  if (typeof word === "bigint") return toHex(word);
  return word instanceof Hash ? "a hash" : word.name;
}

function bind(left: Word, right: Word, bindings: Map<Unknown, Word>): boolean {
  const [a, b] = [resolve(left, bindings), resolve(right, bindings)];
  if (a === b) return true;
  if (a instanceof Unknown) {
    if (occurs(a, b, bindings)) return false;
    bindings.set(a, b);
    return true;
  }
  if (b instanceof Unknown) return bind(b, a, bindings);
  if ((typeof a === "bigint" && typeof b === "bigint") || isHashAndZero(a, b) || isHashAndZero(b, a)) return false;

  const [first, second] = [inputOf(a), inputOf(b)];
  if (!first || !second) throw new Unmodelled(`The code compares ${show(a)} with ${show(b)}.`);
  return first.length === second.length && first.every((word, i) => bind(word, second[i] as Word, bindings));
}

function resolve(word: Word, bindings: Bindings): Word {
  const bound = word instanceof Unknown ? bindings.get(word) : undefined;
  return bound === undefined ? word : resolve(bound, bindings);
}

function occurs(unknown: Unknown, within: Word, bindings: Bindings): boolean {
  const word = resolve(within, bindings);
  if (!(word instanceof Hash)) return word === unknown;
  return !word.isGround && word.input.some((part) => occurs(unknown, part, bindings));
}

function inputOf(word: Word): Word[] | undefined {
  if (typeof word === "bigint") return preimages.get(word);
  return word instanceof Hash ? word.input : undefined;
}

function isHashAndZero(a: Word, b: Word): boolean {
  return a instanceof Hash && b === 0n;
}

function isGround(word: Word): boolean {
  return word instanceof Hash ? word.isGround : !(word instanceof Unknown);
}

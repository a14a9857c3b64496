// Follows every path of a run, by running it again for each choice that it could have made otherwise.
import { type Bindings, identical, unify, type Word } from "./terms.ts";

export class Path {
  /** What the comparisons that came out equal demand of the unknowns. */
  bindings: Bindings = new Map();
  /** The choices of this path. Those beyond the ones that it starts with are all true. */
  readonly choices: boolean[];
  readonly #comparisons: { left: Word; right: Word; equal: boolean }[] = [];
  #made = 0;

  constructor(choices: boolean[]) {
    this.choices = [...choices];
  }

  /** True on this path and false on another, or the other way round. */
  choose(): boolean {
    if (this.#made === this.choices.length) this.choices.push(true);
    return this.choices[this.#made++] as boolean;
  }

  /** An unequal outcome binds nothing. So a path may be followed that no input takes, but none is missed. */
  areEqual(left: Word, right: Word): boolean {
    if (typeof left === "bigint" && typeof right === "bigint") return left === right;
    const unified = unify(left, right, this.bindings);
    if (!unified) return false;
    if (unified.size === this.bindings.size) return true;
    const equal = this.choose();
    if (equal) this.bindings = unified;
    this.#comparisons.push({ left, right, equal });
    return equal;
  }

  /** Whether the code takes this path when the unknowns have these values. */
  isTakenBy(values: Bindings): boolean {
    return this.#comparisons.every(({ left, right, equal }) =>
      equal ? identical(left, right, values) : !unify(left, right, values),
    );
  }
}

/** Calls `run` once for each path. It must depend on nothing but the path's choices. */
export function explore<Result>(run: (path: Path) => Result): Result[] {
  const results: Result[] = [];
  const pending: boolean[][] = [[]];
  for (const start of pending) {
    const path = new Path(start);
    results.push(run(path));
    for (let i = start.length; i < path.choices.length; i++) pending.push([...path.choices.slice(0, i), false]);
  }
  return results;
}

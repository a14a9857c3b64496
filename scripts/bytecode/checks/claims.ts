// The hashes in a call's calldata, each unknown, and the judgement of every path that the call can take.
import { list, type Value } from "../abi.ts";
import { demand } from "../contracts.ts";
import { explore, type Path } from "../evm/paths.ts";
import { identical, Unknown, type Word } from "../evm/terms.ts";
import type { ProofShape } from "../queue.ts";
import { range, type TrueTree } from "../true-tree.ts";

/** Gives the word that goes into the calldata where an honest caller puts `truth`. */
export interface Caller {
  /** For a word that no path may accept unless it is the truth. */
  claim(name: string, truth: Word): Word;
  /** For a word that may be anything as far as the check goes, such as a path entry that is never read. */
  choose(name: string, truth: Word): Word;
}

export const HONEST: Caller = { claim: (_, truth) => truth, choose: (_, truth) => truth };

/** A caller whose every hash is unknown. */
export class AnyCaller implements Caller {
  readonly #truths = new Map<Unknown, Word>();
  readonly #claims = new Map<Unknown, Word>();

  claim(name: string, truth: Word): Word {
    const unknown = this.choose(name, truth);
    this.#claims.set(unknown, truth);
    return unknown;
  }

  choose(name: string, truth: Word): Unknown {
    const unknown = new Unknown(name);
    this.#truths.set(unknown, truth);
    return unknown;
  }

  /**
   * Demands that each path on which the call succeeds makes every claim true. If the shape is valid, an honest caller
   * must take such a path, and if not, there must be none.
   * @param attempt Makes the call. If it succeeds, returns the check of what it did.
   */
  judge(isValid: boolean, attempt: (path: Path) => (() => void) | undefined): void {
    const passesIfHonest = explore((path) => {
      const checkEffects = attempt(path);
      if (!checkEffects) return false;
      demand(isValid, "The call can pass, though its shape is not valid.");
      for (const [unknown, truth] of this.#claims) {
        demand(identical(unknown, truth, path.bindings), `The call can pass with a false ${unknown.name}.`);
      }
      checkEffects();
      return path.isTakenBy(this.#truths);
    });
    demand(!isValid || passesIfHonest.includes(true), "The call fails for an honest caller.");
  }
}

/** A `Proof` for the leaves from `from` on. */
export function proofOf(caller: Caller, tree: TrueTree, from: bigint, shape: ProofShape): Value {
  const path = (side: string, length: bigint, position: bigint): Value =>
    list(
      range(0n, length).map((level) => caller.choose(`${side}[${level}]`, tree.node(level, (position >> level) ^ 1n))),
    );
  return [
    shape.treeSize,
    path("leftPath", shape.left, from),
    path("rightPath", shape.right, from + shape.items - 1n),
    list(range(0n, shape.items).map((i) => caller.claim(`itemHashes[${i}]`, tree.leaf(from + i)))),
  ];
}

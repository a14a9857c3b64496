import { hash } from "node:crypto";

/** Seeded choices. Each part of the drill has dice of its own, so that timing in one does not shift another's. */
export function diceOf(seed, part) {
  let throws = 0;
  /** A whole number in `[0, bound)`. */
  const below = (bound) => hash("sha256", `${seed} ${part} ${throws++}`, "buffer").readUInt32BE() % bound;
  return {
    below,
    oneIn: (bound) => below(bound) === 0,
    pick: (choices) => choices[below(choices.length)],
  };
}

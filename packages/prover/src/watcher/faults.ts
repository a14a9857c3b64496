import type { LayerName } from "@priority-tree/rpc";
import { describe } from "@priority-tree/rpc";
import type { Problem } from "../decisions/records.ts";

/** Reading cannot go on for now. If it lasts, the chain's status shows it under `code`. */
export class ReadFault extends Error {
  override readonly name: string = "ReadFault";
  readonly code: Problem["code"];

  constructor(code: Problem["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** The logs disagree with each other or with the contract: some of one kind are missing, or what we hold is wrong. */
export class Mismatch extends ReadFault {
  override readonly name = "Mismatch";
  readonly kind: "operations" | "batches" | "conflict";

  constructor(kind: Mismatch["kind"], what: string) {
    const cure =
      "The node may drop or have pruned logs: add a node that has them with --rpc-url, or import a snapshot.";
    super("log_mismatch", `${what}. ${cure}`);
    this.kind = kind;
  }
}

export class NodeBehind extends ReadFault {
  override readonly name = "NodeBehind";

  constructor(label: string, head: number, cursor: number) {
    super(
      "node_unreachable",
      `The node at ${label} is at block ${head}, behind block ${cursor} that was already read. Wait for it, or add another with --rpc-url.`,
    );
  }
}

export function logsMissing(first: number, last: number, why: string): ReadFault {
  const cure =
    'Add a node that has them with --rpc-url, or bring the state over with "priority-tree snapshot". If their operations have executed, a new database without --full-history may need none of them.';
  return new ReadFault("logs_missing", `No node gives the logs of blocks ${first} to ${last} (${why}). ${cure}`);
}

export function deepReorg(block: number): ReadFault {
  return new ReadFault(
    "deep_reorg",
    `Finalized block ${block} is no longer on the node's chain. Check the node; if the chain really was rewritten or reset, start with a new database.`,
  );
}

export function problemOf(error: unknown, layer: LayerName): Problem {
  if (error instanceof ReadFault) return { code: error.code, message: error.message };
  return {
    code: layer === "l1" ? "node_unreachable" : "gateway_unreachable",
    message: describe(error),
  };
}

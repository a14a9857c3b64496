// What keeps a follower from going on, each with its true cause and its cure.
import type { Depths, LayerName, Network, RawLog } from "@priority-tree/rpc";
import { asProverError, describe, optionName, ProverError, rpcErrorIn, traceOf } from "@priority-tree/rpc";
import { ContractFunctionExecutionError } from "viem";
import { AdapterError } from "../adapters/guard.ts";
import type { Fault, MismatchKind } from "../decisions/following.ts";
import type { Problem } from "../decisions/records.ts";

/** Reading cannot go on for now. If it lasts, the chain's status shows it under `code`. */
export class ReadFault extends ProverError {
  override readonly name: string = "ReadFault";
  readonly code: Problem["code"];

  constructor(code: Problem["code"], finding: string, cure: string) {
    super(finding, { cure });
    this.code = code;
  }
}

/** The logs disagree with each other or with the contract: some of one kind are missing, or what we hold is wrong. */
export class Mismatch extends ReadFault {
  override readonly name = "Mismatch";
  readonly kind: MismatchKind;

  constructor(kind: MismatchKind, what: string) {
    const cure = `The node may drop or have pruned logs: add a node that has them with ${optionName("rpcUrls")}, or import a snapshot.`;
    super("log_mismatch", `${what}.`, cure);
    this.kind = kind;
  }
}

export class RefusedLog extends Mismatch {
  readonly log: RawLog;

  constructor(log: RawLog, why: string) {
    super("operations", `A log of block ${Number(log.blockNumber)} is refused: ${why}`);
    this.log = log;
  }
}

export class NodeBehind extends ReadFault {
  override readonly name = "NodeBehind";

  constructor(label: string, head: number, cursor: number) {
    const finding = `The node at ${label} is at block ${head}, behind block ${cursor} that was already read.`;
    super("node_unreachable", finding, `Wait for it, or add another with ${optionName("rpcUrls")}.`);
  }
}

/** A step failed in the store, and the chain has logged why. */
export class StoreFailure extends Error {
  override readonly name = "StoreFailure";
}

const bySnapshot = (): string =>
  `bring the state over with "priority-tree snapshot". If their operations have executed, a new database without ${optionName("fullHistory")} may need none of them.`;

export function logsMissing(first: number, last: number, why: string): ReadFault {
  const finding = `No node gives the logs of blocks ${first} to ${last} (${why}).`;
  return new ReadFault(
    "logs_missing",
    finding,
    `Add a node that has them with ${optionName("rpcUrls")}, or ${bySnapshot()}`,
  );
}

export function logsTooLarge(block: number, why: string): ReadFault {
  const finding = `The logs of block ${block} fit no reply, not even a transaction at a time (${why}).`;
  return new ReadFault("logs_missing", finding, `Add a node with a higher limit, or ${bySnapshot()}`);
}

export function deepReorg(block: number): ReadFault {
  return new ReadFault(
    "deep_reorg",
    `Finalized block ${block} is no longer on the node's chain.`,
    "Check the node; if the chain really was rewritten or reset, start with a new database.",
  );
}

export function chainIdChanged(index: number, block: number, theirs: number, ours: number): ReadFault {
  return new ReadFault(
    "chain_id_changed",
    `Operation ${index} was hashed with L2 chain id ${theirs}, not ${ours}: in block ${block}, the inbox ran code with that id.`,
    `Upgrade it back if that is not done, then start the prover with ${optionName("otherL2ChainIds")} ${theirs}.`,
  );
}

export function finalityStalled(label: string, { head, finalized }: Depths): Problem {
  const final = finalized ? `calls only block ${finalized.number} final` : "calls no block final";
  const cure = "Check its consensus client, or add another node.";
  return {
    code: "finality_stalled",
    message: `The node at ${label} is at block ${head.number}, and ${final}. ${cure}`,
  };
}

const UNREACHABLE = { l1: "node_unreachable", gateway: "gateway_unreachable" } as const;

/** What keeps all chains from reading the network now. */
export function outageOf({ failure, doubt, layer }: Network): Problem | undefined {
  if (failure) return problemOf(failure, layer);
  return doubt && { code: doubt.contradicted ? "nodes_disagree" : UNREACHABLE[layer], message: doubt.message };
}

export function problemOf(error: unknown, layer: LayerName): Problem {
  if (error instanceof ReadFault) return { code: error.code, message: error.message };
  if (error instanceof AdapterError) return { code: "adapter_failure", message: error.message };
  // The second is a reply to a call that does not decode.
  if (error instanceof ProverError || rpcErrorIn(error) || error instanceof ContractFunctionExecutionError)
    return { code: UNREACHABLE[layer], message: describe(error) };
  return { code: "unknown", message: asProverError(error).message };
}

const NO_FAULT_OF_A_NODE: Problem["code"][] = ["adapter_failure", "chain_id_changed", "unknown"];

/** `readCloser` makes the next reading more careful, and says whether that was possible. */
export function faultOf(error: unknown, layer: LayerName, readCloser: () => boolean): Fault {
  if (error instanceof StoreFailure) return { cause: "store" };
  const problem = problemOf(error, layer);
  if (error instanceof Mismatch) return { cause: "mismatch", problem, kind: error.kind, canReadCloser: readCloser() };
  if (!NO_FAULT_OF_A_NODE.includes(problem.code))
    return { cause: error instanceof NodeBehind ? "behind" : "node", problem };
  return { cause: "other", problem, ...traceOf(error instanceof AdapterError ? error.cause : error) };
}

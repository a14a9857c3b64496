// A user's adapter may be plain JavaScript. What goes wrong inside it must bear its name, and not a node's.
import type { ContractState } from "@priority-tree/protocol";
import { describe, ProverError, rpcErrorIn } from "@priority-tree/rpc";
import { BaseError, isAddress, isHash } from "viem";
import type { Adapter } from "./adapter.ts";

export class AdapterError extends ProverError {
  override readonly name = "AdapterError";

  constructor({ name }: Pick<Adapter, "name">, what: string, cause?: unknown) {
    super(`The adapter "${name}" ${what}.`, { cause, cure: "Fix it, and start the prover again." });
  }
}

/** What the language throws at a mistake in a program. */
export function isBug(error: unknown): error is Error {
  return [TypeError, ReferenceError, RangeError, SyntaxError].some((kind) => error instanceof kind);
}

export function thrownBy(adapter: Adapter, member: keyof Adapter, error: unknown): AdapterError {
  const kind = error instanceof Error ? `${error.name}: ` : "";
  return new AdapterError(adapter, `fails in ${member} (${kind}${describe(error)})`, error);
}

const READS = [
  "readOrigin",
  "readState",
  "readRootAt",
  "readPeaksAt",
  "readLegacyHash",
  "isExecutor",
  "checkContract",
  "readExecutionDelay",
] as const;
const ENCODINGS = ["operationTopics", "encodeExecution", "checkPayload", "whyNotYet", "refusesPayload"] as const;

/** Those that give a reason, which is stored or shown. */
const REASONS: (keyof Adapter)[] = ["checkPayload", "whyNotYet", "checkContract"];

type Member = (...args: unknown[]) => unknown;

/** The same adapter, whose own errors are `AdapterError`s. `decodeLog` is left as it is, since it may refuse a log. */
export function guarded(adapter: Adapter): Adapter {
  const { name, topics, window, errors, needsPayloads, provesAndExecutes, executionTarget, rangesFromCounters } =
    adapter;
  if (executionTarget !== undefined && !isAddress(executionTarget, { strict: false }))
    throw new AdapterError(adapter, "must give an address as executionTarget, or none");
  const members: Record<string, Member> = {};
  for (const member of READS.filter((read) => adapter[read])) {
    members[member] = async (...args) => {
      try {
        const result = await (adapter[member] as Member)(...args);
        if (member === "readOrigin" && !result) throw new AdapterError(adapter, "must give an object as its origin");
        if (member === "readState") demandState(adapter, result as ContractState);
        if (member === "readExecutionDelay" && !(typeof result === "number" && result >= 0))
          throw new AdapterError(adapter, "must give a number of seconds in readExecutionDelay");
        return checkedReason(member, result);
      } catch (error) {
        // These two come from the `read` that we gave it.
        if (rpcErrorIn(error) || error instanceof BaseError || error instanceof AdapterError) throw error;
        throw thrownBy(adapter, member, error);
      }
    };
  }
  for (const member of ENCODINGS.filter((encoding) => adapter[encoding])) {
    members[member] = (...args) => {
      try {
        return checkedReason(member, (adapter[member] as Member)(...args));
      } catch (error) {
        throw thrownBy(adapter, member, error);
      }
    };
  }
  return {
    name,
    topics,
    window,
    errors,
    needsPayloads,
    provesAndExecutes,
    executionTarget: executionTarget?.toLowerCase(),
    rangesFromCounters,
    decodeLog: adapter.decodeLog.bind(adapter),
    ...members,
  } as Adapter;
}

function checkedReason(member: keyof Adapter, result: unknown): unknown {
  if (REASONS.includes(member) && result && typeof result !== "string")
    throw new TypeError("it must give a sentence, or nothing");
  return result;
}

function demandState(adapter: Adapter, state: ContractState): void {
  for (const field of ["totalOperations", "firstUnexecuted", "lastBatch"] as const) {
    if (!Number.isSafeInteger(state[field])) throw new AdapterError(adapter, `must give a number as ${field}`);
  }
  if (!isHash(state.root)) throw new AdapterError(adapter, "must give 32 bytes of hex as root");
}

import {
  escapeHatchAbi,
  gatewayInboxAbi,
  priorityInboxAbi,
  provenMessengerAbi,
  relayedMessengerAbi,
} from "@priority-tree/client";
import { type Network, ProverError } from "@priority-tree/rpc";
import { type Call, estimate } from "@priority-tree/sender";
import { type Abi, type Address, decodeErrorResult, type Hex } from "viem";
import { ANCHOR_KINDS } from "../moves/proven/stacks.ts";
import type { BoundCall } from "./calls.ts";
import { ROLES } from "./roles.ts";

/** The errors of all our contracts: a call to one may fail in another. */
export const OWN_ERRORS: Abi = [
  ...priorityInboxAbi,
  ...gatewayInboxAbi,
  ...relayedMessengerAbi,
  ...escapeHatchAbi,
  ...provenMessengerAbi,
  ...ANCHOR_KINDS.flatMap(({ abi }) => abi),
].filter((item) => item.type === "error");

const ROLE_NAMES = new Map<unknown, string>(Object.entries(ROLES).map(([name, id]) => [id, name]));

/** Why a call would fail: in words, and by the name and arguments of the contract's error if it has one. */
export interface Failure {
  failure: string;
  errorName?: string;
  errorArgs?: readonly unknown[];
}

/** A revert in words, like `Wrong batch number (expected 4, actual 6)`. Undefined if `abi` has no such error. */
export function decodeRevert(data: Hex, abi: Abi): Failure | undefined {
  try {
    const { errorName, abiItem, args = [] } = decodeErrorResult({ abi, data });
    const names = "inputs" in abiItem ? abiItem.inputs.map((input) => input.name) : [];
    const values = args.map((value, position) => `${names[position] ?? ""} ${ROLE_NAMES.get(value) ?? value}`.trim());
    // A word starts at a capital that follows a small letter or a digit, or that starts a word after other capitals.
    const [first, ...rest] = errorName.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/);
    const words = [first, ...rest.map((word) => (/^[A-Z][A-Z\d]/.test(word) ? word : word.toLowerCase()))].join(" ");
    const failure = values.length > 0 ? `${words} (${values.join(", ")})` : words;
    return { errorName, errorArgs: args, failure: failure.replace(/\p{Cc}/gu, " ").slice(0, 400) };
  } catch {
    return undefined;
  }
}

/** Runs the call without sending it, and gives its gas limit or why it would fail. A node's own trouble throws. */
export async function simulate(
  network: Network,
  from: Address,
  call: Call,
  errors = OWN_ERRORS,
): Promise<{ gas: bigint; failure?: undefined } | Failure> {
  const outcome = await estimate(network, from, call);
  return (outcome.failure !== undefined && outcome.cause?.data && decodeRevert(outcome.cause.data, errors)) || outcome;
}

export function cannot({ purpose, network }: BoundCall, reason: string): ProverError {
  return new ProverError(`Cannot ${purpose} on ${network.name}: ${reason.replace(/\.$/, "")}.`);
}

/** Runs the call without sending it, and gives its gas limit. */
export async function demandPassing(call: BoundCall, from: Address): Promise<bigint> {
  const outcome = await simulate(call.network, from, call);
  if (outcome.failure === undefined) return outcome.gas;
  throw cannot(call, outcome.failure);
}

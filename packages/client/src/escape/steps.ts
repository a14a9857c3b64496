// Takes the steps of an escape. Each follows from what the contracts say, so an escape can start again anywhere.
import { shortenProof } from "@priority-tree/tree";
import type { Abi, Account, Address, Client, Hash, Hex } from "viem";
import { estimateContractGas, getChainId, readContract, writeContract } from "viem/actions";
import { EscapeError } from "../escape-error.ts";
import { escapeHatchAbi, priorityInboxAbi } from "../generated/abis.ts";
import { proveOperation } from "../proving/prove-operation.ts";
import { SPARE_GAS } from "../spare-gas.ts";
import { unlessAborted } from "../waiting/abort.ts";
import { poll } from "../waiting/poll.ts";
import { TransactionTracker } from "../waiting/transaction-tracker.ts";
import { OperationWaitError } from "../waiting/wait-error.ts";
import { type EscapeReading, type EscapeStatus, type GetEscapeParameters, readEscape } from "./status.ts";

/** A checkpoint, the calls of its delivery, a report and some lost races fit well within this. */
const MOST_ROUNDS = 12;

export interface EscapeParameters extends GetEscapeParameters {
  /** Any funded account. By default that of the client which sends. */
  account?: Account | Address;
  /** For a checkpoint over a messenger that wants them: its options, and its fee in wei. */
  bridgeOptions?: Hex;
  bridgeFee?: bigint;
  /** Milliseconds for which the node may fail or not know a step's hash, as in `waitForOperation`. */
  patience?: number;
  /** Ends the escape at once, which then throws the signal's reason. A step that the wallet has may still be mined. */
  signal?: AbortSignal;
}

export interface EscapeStep {
  /** Only the command takes `advance` and `relay`, which carry a message between the layers. */
  name: "checkpoint" | "advance" | "relay" | "report" | "open";
  chainId: number;
  transactionHash: Hash;
}

export interface StepCall {
  layer: "l1" | "gateway";
  address: Address;
  abi: Abi;
  functionName: string;
  args: readonly unknown[];
  value?: bigint;
}

export interface DueStep {
  name: EscapeStep["name"];
  /** Ends when the step's transaction is mined, and throws unless it succeeded. */
  take: () => Promise<Omit<EscapeStep, "name">>;
}

/** The call that takes the reading's `nextStep`. `client` is of L1. */
export async function stepCall(
  client: Client,
  parameters: Pick<EscapeParameters, "inbox" | "bridgeOptions" | "bridgeFee">,
  reading: EscapeReading,
): Promise<StepCall> {
  const { inbox, bridgeOptions = "0x", bridgeFee: value } = parameters;
  const { status, subject = status.index, treeSize, fromBlock } = reading;
  const l1 = { address: inbox, abi: priorityInboxAbi };
  if (status.nextStep === "checkpoint")
    return { ...l1, layer: "l1", functionName: "checkpoint", args: [bridgeOptions], value };
  const hatch = { layer: status.layer ?? "l1", address: status.hatch as Address, abi: escapeHatchAbi };
  if (status.nextStep === "open") return { ...hatch, functionName: "open", args: [BigInt(subject)] };
  const startIndex = await readContract(client, { ...l1, functionName: "startIndex" });
  const { operation, proof } = await proveOperation(client, { inbox, index: subject, treeSize, fromBlock });
  const args = [BigInt(subject), operation, shortenProof(proof, subject, startIndex)];
  return { ...hatch, functionName: "report", args };
}

/** Hands a step to the account, unless it would revert. `client` is of the call's layer. */
export async function sendStep(
  client: Client,
  { layer: _, ...call }: StepCall,
  account: Account | Address,
): Promise<Hash> {
  const gas = (await estimateContractGas(client, { ...call, account })) + (SPARE_GAS[call.functionName] ?? 0n);
  return writeContract(client, { ...call, account, gas, chain: client.chain ?? null });
}

/** Takes what `decide` says is due, until that is nothing. Our own clock counts until a step fails. */
export async function takeSteps<Outcome extends { state: string }>(
  decide: (trustsClock: boolean) => Promise<Outcome | DueStep>,
): Promise<Outcome & { steps: EscapeStep[] }> {
  const steps: EscapeStep[] = [];
  let trustsClock = true;
  let next = await decide(trustsClock);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if ("state" in next) return { ...next, steps };
    const { name, take } = next;
    try {
      steps.push({ name, ...(await take()) });
    } catch (error) {
      // Someone else may have taken the step, or executed the operation.
      trustsClock = false;
      next = await decide(trustsClock);
      if (!("state" in next) && next.name === name) throw error;
      continue;
    }
    next = await decide(trustsClock);
  }
  throw new EscapeError("not_taken", "The chain changed after each step.");
}

/**
 * Takes each step that is due (checkpoint, report, open), waits until it is mined, and says where the operation then
 * stands. It takes no step twice, and needs an account only when one is due.
 *
 * @throws EscapeError as `getEscape` does.
 */
async function escapeOperation(
  client: Client,
  parameters: EscapeParameters,
): Promise<EscapeStatus & { steps: EscapeStep[] }> {
  const { signal, patience } = parameters;

  async function take(reading: EscapeReading): ReturnType<DueStep["take"]> {
    const call = await stepCall(client, parameters, reading);
    const sender = call.layer === "l1" ? client : (parameters.gateway as Client);
    const account = parameters.account ?? sender.account ?? client.account;
    if (!account)
      throw new TypeError(`A step is due (${call.functionName}): give an account to escape, or to the client.`);
    signal?.throwIfAborted();
    const tracker = new TransactionTracker(sender, { hash: await sendStep(sender, call, account), account, patience });
    const waiting = poll(() => tracker.look(), { pollingInterval: sender.pollingInterval, signal });
    const { transactionHash } = await waiting.catch((error) => {
      throw error instanceof OperationWaitError ? new EscapeError("not_taken", error.message) : error;
    });
    return { chainId: await getChainId(sender), transactionHash };
  }

  const taking = takeSteps<EscapeStatus>(async (trustsClock) => {
    signal?.throwIfAborted();
    const reading = await readEscape(client, parameters, trustsClock);
    const { nextStep: name } = reading.status;
    return name ? { name, take: () => take(reading) } : reading.status;
  });
  return unlessAborted(taking, signal);
}

// A declaration of this name would hide JavaScript's global.
export { escapeOperation as escape };

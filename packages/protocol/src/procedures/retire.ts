// Stops an inbox on L1, so that another can go on from it. No contract has a switch for that: a retired inbox has no
// executor, and the highest fee that there is.
import { priorityInboxAbi as abi } from "@priority-tree/client";
import { logsBackwards, ProverError } from "@priority-tree/rpc";
import { type Address, type ContractFunctionReturnType, type Log, parseEventLogs } from "viem";
import { type BridgeChoices, requireNoFunds } from "../bridge/guards.ts";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import { ROLES, readRoleHolders } from "../contracts/roles.ts";
import { topicOf } from "../contracts/status.ts";
import { StepRefusedError } from "./refusal.ts";

export type FeeParameters = ContractFunctionReturnType<typeof abi, "view", "feeParameters">;

/** A request then costs over 18 ETH, so one that is sent with the usual fee reverts, and its sender keeps the value. */
const RETIRED_FEE: FeeParameters = {
  baseFee: 2n ** 64n - 1n,
  feePerGas: 2 ** 40 - 1,
  feePerByte: 2 ** 40 - 1,
  targetPerMinute: 1,
  burst: 0,
  doubling: 1,
};

export function isRetiredFee(fee: FeeParameters): boolean {
  return Object.entries(RETIRED_FEE).every(([name, value]) => fee[name as keyof FeeParameters] === value);
}

export async function isRetired(inbox: Inbox | GatewayInbox): Promise<boolean> {
  return inbox.network.layer === "l1" && isRetiredFee(await (inbox as Inbox).read.feeParameters());
}

/** For each step that would let a retired inbox take requests or execute again. */
export async function requireInService(inbox: Inbox | GatewayInbox): Promise<void> {
  if (!(await isRetired(inbox))) return;
  const finding = `The inbox ${inbox.address} is retired, and another may be executing its operations.`;
  throw new StepRefusedError("retired", finding, inbox);
}

/** Throws unless a new inbox could go on from this one's counters and tree. */
async function requireReplaceable({ read, address }: Inbox): Promise<void> {
  const [startIndex, { settling, firstUnexecuted }] = await Promise.all([read.startIndex(), read.status()]);
  if (!settling) {
    throw new ProverError(`The chain has left L1, so ${address} has old counters. Run "priority-tree gateway leave".`);
  }
  if (firstUnexecuted < startIndex) {
    throw new ProverError(`The inbox ${address} still has a legacy queue. Execute up to ${startIndex} first.`);
  }
}

/** A hatch is among them. */
export function readExecutors({ network, address }: Inbox): Promise<Address[]> {
  return readRoleHolders(network, address, ROLES.EXECUTOR_ROLE);
}

/** The admin's calls that are still to be made. Requests stop first. */
export async function readCallsToRetire(inbox: Inbox): Promise<BoundCall[]> {
  await requireReplaceable(inbox);
  const revocations = (await readExecutors(inbox)).map((one) =>
    callTo(inbox, "revokeRole", [ROLES.EXECUTOR_ROLE, one]),
  );
  return (await isRetired(inbox)) ? revocations : [callTo(inbox, "setFeeParameters", [RETIRED_FEE]), ...revocations];
}

/** Those calls, unless they would lock a bridge's funds. */
export async function retireCalls(inbox: Inbox, choices: BridgeChoices = {}): Promise<BoundCall[]> {
  const calls = await readCallsToRetire(inbox);
  if (calls.length > 0) await requireNoFunds(inbox, choices);
  return calls;
}

/** The admin's call that lets a retired inbox take requests again. Its roles can then be granted. */
export async function cancelRetirementCall(inbox: Inbox): Promise<BoundCall> {
  if (!(await isRetired(inbox))) throw new ProverError(`The inbox ${inbox.address} is not retired.`);
  return callTo(inbox, "setFeeParameters", [await readWorkingFee(inbox)]);
}

/** The inbox's fee, or the one that it had before it was retired. */
export async function readWorkingFee({ network, address, read }: Inbox): Promise<FeeParameters> {
  const current = await read.feeParameters();
  if (!isRetiredFee(current)) return current;
  const filter = { address: [address.toLowerCase() as Address], topics: [topicOf(abi, "FeeParametersSet")] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  for await (const log of logsBackwards(network.rpc, filter, 0, head)) {
    const [event] = parseEventLogs({ abi, eventName: "FeeParametersSet", logs: [log as unknown as Log] });
    if (event && !isRetiredFee(event.args.parameters)) return event.args.parameters;
  }
  throw new ProverError(`The node has no log of the fee that ${address} had.`, {
    cure: "Use one that keeps its logs.",
  });
}

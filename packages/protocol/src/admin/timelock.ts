// Reads of OpenZeppelin's `TimelockController`, and calls to it.
import { DELEGATION_PREFIX } from "@priority-tree/client";
import { logsBackwards, type Network } from "@priority-tree/rpc";
import {
  type Address,
  decodeEventLog,
  encodeAbiParameters,
  getAbiItem,
  getAddress,
  type Hex,
  keccak256,
  parseAbi,
  toHex,
  zeroAddress,
  zeroHash,
} from "viem";
import { findCreation } from "../audit/creation.ts";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { ifAnswered, readLatest } from "../contracts/open.ts";
import { topicOf } from "../contracts/status.ts";
import { nextSalt, type TimelockCall, type TimelockOperation } from "./operations.ts";

const abi = parseAbi([
  "event CallScheduled(bytes32 indexed id, uint256 indexed index, address target, uint256 value, bytes data, bytes32 predecessor, uint256 delay)",
  "event CallSalt(bytes32 indexed id, bytes32 salt)",
  "event MinDelayChange(uint256 oldDuration, uint256 newDuration)",
  "function getMinDelay() view returns (uint256)",
  "function getTimestamp(bytes32 id) view returns (uint256)",
  "function hasRole(bytes32 role, address account) view returns (bool)",
  "function schedule(address target, uint256 value, bytes data, bytes32 predecessor, bytes32 salt, uint256 delay)",
  "function scheduleBatch(address[] targets, uint256[] values, bytes[] data, bytes32 predecessor, bytes32 salt, uint256 delay)",
  "function execute(address target, uint256 value, bytes data, bytes32 predecessor, bytes32 salt) payable",
  "function executeBatch(address[] targets, uint256[] values, bytes[] data, bytes32 predecessor, bytes32 salt) payable",
  "function cancel(bytes32 id)",
]);
const TOPICS = (["CallScheduled", "CallSalt", "MinDelayChange"] as const).map((name) => topicOf(abi, name));
/** `getTimestamp` gives this for an operation that has run, and zero for one that was cancelled. */
const DONE = 1;

export interface Timelock {
  abi: typeof abi;
  network: Network;
  address: Address;
  /** Seconds. */
  delay: number;
}

export type TimelockRole = "proposer" | "executor" | "canceller";

/** What a timelock hashes into an operation's id. */
type Proposal = Pick<TimelockOperation, "calls" | "predecessor" | "salt">;

export function roleIdOf(role: TimelockRole): Hex {
  return keccak256(toHex(`${role.toUpperCase()}_ROLE`));
}

/** An account that delegates its code (EIP-7702) still obeys its key. */
export async function isContract({ client }: Network, address: Address): Promise<boolean> {
  const code = await client.getCode({ address });
  return code !== undefined && !code.startsWith(DELEGATION_PREFIX);
}

/** Undefined unless the account answers as a timelock does. */
export async function findTimelock(network: Network, address: Address): Promise<Timelock | undefined> {
  if (!(await isContract(network, address))) return undefined;
  const delay = await ifAnswered(readLatest({ network, address })({ abi, functionName: "getMinDelay" }));
  return delay === undefined ? undefined : { abi, network, address, delay: Number(delay) };
}

/** Anyone may execute if the zero address has that role. */
export async function mayActAs(timelock: Timelock, role: TimelockRole, account: Address): Promise<boolean> {
  const has = (one: Address) => readLatest(timelock)({ abi, functionName: "hasRole", args: [roleIdOf(role), one] });
  return (await has(account)) || (role === "executor" && has(zeroAddress));
}

export async function readOperationState(
  timelock: Timelock,
  id: Hex,
): Promise<Pick<TimelockOperation, "state" | "readyAt">> {
  const readyAt = Number(await readLatest(timelock)({ abi, functionName: "getTimestamp", args: [id] }));
  if (readyAt > DONE) return { state: "pending", readyAt };
  return { state: readyAt === DONE ? "done" : "cancelled", readyAt };
}

/** All that were ever scheduled, whatever their targets, oldest first. */
export async function readOperations(timelock: Timelock): Promise<TimelockOperation[]> {
  const { network, address } = timelock;
  const filter = { address: [address.toLowerCase() as Address], topics: [TOPICS] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  // An operation that was cancelled and scheduled again is logged twice, with the same calls.
  const proposals = new Map<Hex, Proposal>();
  for await (const log of logsBackwards(network.rpc, filter, 0, head)) {
    const { eventName, args } = decodeEventLog({ abi, data: log.data, topics: log.topics as [Hex, ...Hex[]] });
    if (eventName === "MinDelayChange") {
      if (await findCreation(network, address, log)) break;
      continue;
    }
    const proposal = proposals.get(args.id) ?? { calls: [], predecessor: zeroHash, salt: zeroHash };
    proposals.set(args.id, proposal);
    if (eventName === "CallSalt") {
      proposal.salt = args.salt;
    } else {
      proposal.calls[Number(args.index)] = { target: args.target, value: args.value, data: args.data };
      proposal.predecessor = args.predecessor;
    }
  }
  const operations: TimelockOperation[] = [];
  for (const [id, proposal] of proposals) {
    operations.unshift({ id, ...proposal, ...(await readOperationState(timelock, id)) });
  }
  return operations;
}

/** As `readOperations`. Before version 4.9 a timelock logs no salt, so those of this tag are found by their ids. */
export async function readOperationsFor(timelock: Timelock, tag: Hex): Promise<TimelockOperation[]> {
  const operations: TimelockOperation[] = [];
  for (const operation of await readOperations(timelock)) {
    const salted = { ...operation, salt: nextSalt(tag, operations) };
    operations.push(operationIdOf(salted) === operation.id ? salted : operation);
  }
  return operations;
}

export function timelockCallOf({ to, value, data }: BoundCall): TimelockCall {
  return { target: getAddress(to as Address), value, data: data.toLowerCase() as Hex };
}

function singleArguments({ calls, predecessor, salt }: Proposal) {
  const { target, value, data } = calls[0] as TimelockCall;
  return [target, value, data, predecessor, salt] as const;
}

function batchArguments({ calls, predecessor, salt }: Proposal) {
  const column = <K extends keyof TimelockCall>(name: K) => calls.map((call) => call[name]);
  return [column("target"), column("value"), column("data"), predecessor, salt] as const;
}

/** A lone call is scheduled by itself, and several as a batch. */
export function operationIdOf(proposal: Proposal): Hex {
  return keccak256(
    proposal.calls.length === 1
      ? encodeAbiParameters(getAbiItem({ abi, name: "execute" }).inputs, singleArguments(proposal))
      : encodeAbiParameters(getAbiItem({ abi, name: "executeBatch" }).inputs, batchArguments(proposal)),
  );
}

export function scheduleCall(timelock: Timelock, proposal: Proposal): BoundCall {
  const delay = BigInt(timelock.delay);
  return proposal.calls.length === 1
    ? callTo(timelock, "schedule", [...singleArguments(proposal), delay])
    : callTo(timelock, "scheduleBatch", [...batchArguments(proposal), delay]);
}

/** Whoever executes pays the calls' value. Another tool may have scheduled a lone call as a batch. */
export function executeCall(timelock: Timelock, operation: TimelockOperation): BoundCall {
  const value = operation.calls.reduce((sum, call) => sum + call.value, 0n);
  return operation.calls.length === 1 && operationIdOf(operation) === operation.id
    ? callTo(timelock, "execute", singleArguments(operation), value)
    : callTo(timelock, "executeBatch", batchArguments(operation), value);
}

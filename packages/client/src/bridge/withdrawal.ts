// Finds a withdrawal on L2, and says where it stands.
import {
  type Address,
  type Client,
  type Hash,
  type Hex,
  isAddressEqual,
  parseEventLogs,
  TransactionReceiptNotFoundError,
  zeroAddress,
  zeroHash,
} from "viem";
import { getBlockNumber, getContractEvents, getTransactionReceipt, readContract } from "viem/actions";
import type { RpcHeader } from "../proving/header.ts";
import { BridgeError } from "./bridge-error.ts";
import { type BridgeContracts, nameOfNode, readBridge } from "./halves.ts";

export interface GetWithdrawalParameters {
  /** The bridge's half on L1. */
  bridge: Address;
  /** A client of L2. */
  l2: Client;
  /** The transaction on L2. */
  hash: Hash;
  /** Which of the transaction's withdrawals. The first, 0, by default. */
  position?: number;
}

export interface Withdrawal {
  id: bigint;
  /** Its address on L1, or zero for ether. */
  token: Address;
  /** Who is paid on L1. */
  recipient: Address;
  amount: bigint;
  /** The block of L2 that made it. */
  blockNumber: bigint;
}

export interface WithdrawalStatus extends Withdrawal {
  status: "waiting" | "ready" | "claimed";
  /**
   * - `batch`: one that holds its block must execute.
   * - `gateway`: the chain must come back to L1.
   * - `verifier`: the inbox must have one.
   * - `node`: the node of L2 must have the block that the inbox holds as its commitment.
   */
  waitingFor?: "batch" | "gateway" | "verifier" | "node";
  /** The same in words. */
  sentence: string;
}

export interface WithdrawalReading {
  contracts: BridgeContracts;
  withdrawal: WithdrawalStatus;
  /** The inbox's last commitment, if the node has it. */
  block?: RpcHeader;
}

async function readWithdrawn(
  l2Bridge: BridgeContracts["l2Bridge"],
  { l2, hash, position = 0 }: Omit<GetWithdrawalParameters, "bridge">,
): Promise<Withdrawal> {
  const { logs, status, blockNumber } = await getTransactionReceipt(l2, { hash }).catch((error) => {
    if (!(error instanceof TransactionReceiptNotFoundError)) throw error;
    const cure = "Wait until it is mined. For a forced exit, findWithdrawals gives the hash on L2.";
    throw new BridgeError("not_found", `${nameOfNode(l2)} has no transaction ${hash}. ${cure}`);
  });
  // Any contract can emit a look-alike.
  const own = logs.filter(({ address }) => isAddressEqual(address, l2Bridge.address));
  const event = parseEventLogs({ abi: l2Bridge.abi, eventName: "Withdrawn", logs: own })[position];
  if (!event) {
    const what = status === "success" ? `has no withdrawal at position ${position}` : "reverted";
    throw new BridgeError("not_found", `Transaction ${hash} ${what}.`);
  }
  const { id, token, recipient, amount } = event.args;
  return { id, token, recipient, amount, blockNumber };
}

/** Undefined unless the block is on the node's own chain: it may keep a fork's blocks too. */
export async function findBlock(l2: Client, hash: Hex): Promise<RpcHeader | undefined> {
  const block = await l2.request({ method: "eth_getBlockByHash", params: [hash, false] });
  const own = block?.number && (await l2.request({ method: "eth_getBlockByNumber", params: [block.number, false] }));
  return own && own.hash === hash ? (own as unknown as RpcHeader) : undefined;
}

export async function readWithdrawal(client: Client, parameters: GetWithdrawalParameters): Promise<WithdrawalReading> {
  const { l2 } = parameters;
  if (!l2) throw new TypeError("l2 is missing: give a client of L2.");
  const contracts = await readBridge(client, parameters.bridge, l2);
  const made = await readWithdrawn(contracts.l2Bridge, parameters);
  const blockNumber = await getBlockNumber(client, { cacheTime: 0 });
  const inbox = { ...contracts.inbox, blockNumber };
  const [isClaimed, verifier, commitment, { settling }] = await Promise.all([
    readContract(client, { ...contracts.l1Bridge, blockNumber, functionName: "isClaimed", args: [made.id] }),
    readContract(client, { ...inbox, functionName: "verifier" }),
    readContract(client, { ...inbox, functionName: "lastBatchCommitment" }),
    readContract(client, { ...inbox, functionName: "status" }),
  ]);
  const block = commitment === zeroHash ? undefined : await findBlock(l2, commitment);
  const reading = (status: WithdrawalStatus["status"], words: string, waitingFor?: WithdrawalStatus["waitingFor"]) => ({
    contracts,
    block,
    withdrawal: { ...made, status, ...(waitingFor && { waitingFor }), sentence: `Withdrawal ${made.id} ${words}` },
  });

  // On a fork of L2, the id may be another withdrawal's.
  if (commitment !== zeroHash && !block) {
    const finding = `${nameOfNode(l2)} lacks the block ${commitment}, which is the inbox's last commitment.`;
    return reading("waiting", `waits for a node that is in step with L1. ${finding}`, "node");
  }
  if (isClaimed) return reading("claimed", "has been paid.");
  if (verifier === zeroAddress) return reading("waiting", "waits until the inbox has a verifier.", "verifier");
  if (block && BigInt(block.number) >= made.blockNumber) return reading("ready", "can be claimed.");
  if (!settling) return reading("waiting", "waits until the chain is back from its Gateway.", "gateway");
  return reading("waiting", `waits until a batch with L2's block ${made.blockNumber} executes on L1.`, "batch");
}

/** Says whether a withdrawal can be claimed, or what it waits for. `client` is of L1. */
export async function getWithdrawal(client: Client, parameters: GetWithdrawalParameters): Promise<WithdrawalStatus> {
  return (await readWithdrawal(client, parameters)).withdrawal;
}

export interface FindWithdrawalsParameters extends Pick<GetWithdrawalParameters, "bridge" | "l2"> {
  /** Who is paid on L1. */
  recipient: Address;
  /** Blocks of L2, both included, for a node that limits a query. All by default. */
  fromBlock?: bigint;
  toBlock?: bigint;
}

/** The withdrawals to a recipient, oldest first, claimed or not. Each has what `getWithdrawal` takes. */
export async function findWithdrawals(
  client: Client,
  { bridge, l2, recipient, fromBlock = 0n, toBlock }: FindWithdrawalsParameters,
): Promise<(Withdrawal & { hash: Hash; position: number })[]> {
  const { l2Bridge } = await readBridge(client, bridge, l2);
  const query = { ...l2Bridge, eventName: "Withdrawn", args: { recipient }, strict: true, fromBlock, toBlock } as const;
  const found = [];
  for (const { transactionHash: hash, args, blockNumber } of await getContractEvents(l2, query)) {
    // A transaction's withdrawals have consecutive ids, and its first may be another recipient's.
    const first = await readWithdrawn(l2Bridge, { l2, hash });
    const { id, token, amount } = args;
    found.push({ id, token, recipient: args.recipient, amount, blockNumber, hash, position: Number(id - first.id) });
  }
  return found;
}

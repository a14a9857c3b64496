// What the bridge's panels read from the two chains.
import {
  type BridgeContracts,
  decodeReceipt,
  findBlock,
  findWithdrawals,
  getWithdrawal,
  l2BridgeAbi,
  type Operation,
  type ProvenDeposit,
  proveDeposit,
  readBridge,
  type WithdrawalStatus,
} from "@priority-tree/client";
import {
  type Address,
  type Client,
  createClient,
  encodeFunctionData,
  erc20Abi,
  formatLog,
  getAbiItem,
  type Hash,
  http,
  isAddressEqual,
  isHash,
  toFunctionSelector,
  zeroAddress,
} from "viem";
import { getCode, readContract } from "viem/actions";
import type { BridgeChoice, Unit } from "../model/bridge-input.ts";
import { type BridgeStanding, depositStanding, exitStanding, type Progress } from "../model/bridge-standing.ts";
import type { Link } from "../model/link.ts";
import { Finding } from "../model/problems.ts";

const WITHDRAW = toFunctionSelector(getAbiItem({ abi: l2BridgeAbi, name: "withdraw" }));

export interface Bridge {
  contracts: BridgeContracts;
  l2: Client;
}

/** A redirect, or CCIP-read, could lead to a host that the visitor did not name. */
function clientOfNode(url: string): Client {
  const fetchOptions = { redirect: "error", credentials: "omit", referrerPolicy: "no-referrer" } as const;
  return createClient({ transport: http(url, { fetchOptions, retryCount: 1 }), ccipRead: false, cacheTime: 0 });
}

export async function openBridge(l1: Client, inbox: Address, { bridge, node }: BridgeChoice): Promise<Bridge> {
  const l2 = clientOfNode(node);
  const contracts = await readBridge(l1, bridge, l2);
  if (!isAddressEqual(contracts.inbox.address, inbox))
    throw new Finding("That bridge serves another inbox", "Check both addresses.");
  if (!(await getCode(l2, contracts.l2Bridge)))
    throw new Finding("That node does not know the bridge", "Wait until it has caught up, or use another node.");
  return { contracts, l2 };
}

/** The ERC-20 that stands for a token on L2. Undefined before its first deposit is credited. */
export async function readTwin(
  { contracts, l2 }: Bridge,
  token: Address,
): Promise<(Unit & { address: Address }) | undefined> {
  const address = await readContract(l2, { ...contracts.l2Bridge, functionName: "twinOf", args: [token] });
  if (token === zeroAddress) return { address, symbol: "ETH", decimals: 18 };
  if (!(await getCode(l2, { address }))) return undefined;
  const [symbol, decimals] = await Promise.all([
    readContract(l2, { address, abi: erc20Abi, functionName: "symbol" }),
    readContract(l2, { address, abi: erc20Abi, functionName: "decimals" }),
  ]);
  return { address, symbol: symbol || "tokens", decimals };
}

async function readProgress(l1: Client, bridge: Bridge, index: number, operation: Operation): Promise<Progress> {
  const { inbox } = bridge.contracts;
  const { firstUnexecuted } = await readContract(l1, { ...inbox, functionName: "status" });
  const commitment = await readContract(l1, { ...inbox, functionName: "lastBatchCommitment" });
  return {
    hasExecuted: index < firstUnexecuted,
    isNodeInStep: (await findBlock(bridge.l2, commitment)) !== undefined,
    expiry: Number(operation.expirationTimestamp),
  };
}

const receiptOf = async (l1: Client, hash?: Hash) =>
  hash && (await l1.request({ method: "eth_getTransactionReceipt", params: [hash] }));

export interface DepositReading {
  deposit: ProvenDeposit;
  unit?: Unit;
  standing: BridgeStanding;
}

/** `retry` is the visitor's last retry of the link's deposit. It stands in for that, unless a reorg has removed it. */
export async function readDeposit(l1: Client, bridge: Bridge, link: Link, retry?: Hash): Promise<DepositReading> {
  const { contracts, l2 } = bridge;
  const linked = link.operation === undefined ? { hash: link.tx } : { index: link.operation };
  const deposit = await proveDeposit(l1, contracts, (await receiptOf(l1, retry)) ? { hash: retry } : linked);
  // L1 comes first, so that a deposit which executes between the two readings does not pass for failed.
  const progress = await readProgress(l1, bridge, deposit.index, deposit.operation);
  const isCredited = await readContract(l2, { ...contracts.l2Bridge, functionName: "isCredited", args: [deposit.id] });
  const isRetry = BigInt(deposit.index) !== deposit.id;
  return {
    deposit,
    unit: await readTwin(bridge, deposit.token),
    standing: depositStanding({ ...progress, isCredited, isRetry }),
  };
}

export type ListedWithdrawal = WithdrawalStatus & { hash: Hash; position: number; unit?: Unit };

/** Those to an address, or that of one transaction on L2. The newest is first. */
async function listWithdrawals(l1: Client, bridge: Bridge, subject: Address | Hash): Promise<ListedWithdrawal[]> {
  const given = { bridge: bridge.contracts.l1Bridge.address, l2: bridge.l2 };
  const found = isHash(subject)
    ? [{ hash: subject, position: 0 }]
    : await findWithdrawals(l1, { ...given, recipient: subject });
  const listed = [];
  for (const { hash, position } of found) {
    const withdrawal = await getWithdrawal(l1, { ...given, hash, position });
    listed.unshift({ ...withdrawal, hash, position, unit: await readTwin(bridge, withdrawal.token) });
  }
  return listed;
}

export interface ClaimsReading {
  withdrawals: ListedWithdrawal[];
  /** Of the link's transaction, if that forced an exit to the subject. */
  exit?: BridgeStanding;
}

export async function readClaims(
  l1: Client,
  bridge: Bridge,
  subject: Address | Hash,
  tx?: Hash,
): Promise<ClaimsReading> {
  const { inbox, l2Bridge } = bridge.contracts;
  const logs = (await receiptOf(l1, tx))?.logs.map((log) => formatLog(log)) ?? [];
  const exit = decodeReceipt({ logs }, inbox.address).find(
    ({ operation: { target, data } }) =>
      isAddressEqual(target, l2Bridge.address) &&
      data.startsWith(WITHDRAW) &&
      data.includes(subject.slice(2).toLowerCase()),
  );
  const progress = exit && (await readProgress(l1, bridge, exit.index, exit.operation));
  const withdrawals = await listWithdrawals(l1, bridge, subject);
  const hasWithdrawal = withdrawals.some(
    ({ token, recipient, amount }) =>
      encodeFunctionData({ ...l2Bridge, functionName: "withdraw", args: [token, recipient, amount] }) ===
      exit?.operation.data,
  );
  return { withdrawals, exit: progress && exitStanding({ ...progress, hasWithdrawal }) };
}

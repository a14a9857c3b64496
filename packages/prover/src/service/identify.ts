// Asks each configured contract which chain it is, before anything is written.

import type { InboxState } from "@priority-tree/protocol";
import type { View } from "@priority-tree/rpc";
import {
  corroborated,
  describe,
  getBlock,
  hasContract,
  type Network,
  optionName,
  ProverError,
  rpcErrorIn,
  unlessUnsupported,
} from "@priority-tree/rpc";
import { type Address, isAddress, zeroHash } from "viem";
import type { Adapter, Origin } from "../adapters/adapter.ts";
import { AdapterError, guarded } from "../adapters/guard.ts";
import { inboxAdapter } from "../adapters/inbox.ts";
import type { ChainRecord } from "../decisions/records.ts";
import type { ChainOptions } from "../options.ts";
import { readAllRecords } from "../store/chain-record.ts";
import { Store } from "../store/store.ts";
import { layerAt, originMark } from "../watcher/cold-start.ts";

/** A configured chain whose contract has answered. */
export interface Identified {
  options: ChainOptions;
  adapter: Adapter;
  /** What a store that is new to the chain starts with. */
  record: ChainRecord;
  state: InboxState;
  /** Seconds for which the contract holds back each batch. */
  executionDelay: number;
}

class NoContractError extends ProverError {
  readonly address: Address;

  constructor(address: Address, chainId: number) {
    const cure = `Check ${optionName("address")}, and that ${optionName("rpcUrls")} is the right chain's.`;
    super(`There is no contract at ${address} on chain ${chainId}.`, { cure });
    this.address = address;
  }
}

/** A node that lacks a contract is only behind, whatever it says, if the database has read that contract further. */
export async function explainByStore(error: unknown, l1: Network, db: string): Promise<unknown> {
  if (!(error instanceof NoContractError)) return error;
  const store = await Store.open(db, { readOnly: true }).catch(() => undefined);
  const records = await store?.read(readAllRecords).finally(() => store.close());
  const head = (l1.view as View).head.number;
  for (const { l1: known } of records?.values() ?? []) {
    const { blockNumber } = known.cursor;
    if (known.chainId !== l1.chainId || known.address !== error.address || blockNumber <= head) continue;
    const finding = `The node at ${l1.rpc.label} is at block ${head} and has no contract at ${error.address} yet, which the database has read up to block ${blockNumber}.`;
    const cure = "Wait for it, or add a node that is in sync. If the chain was reset, start with a new database.";
    return new ProverError(finding, { cure, temporary: true });
  }
  return error;
}

export async function identifyChains(l1: Network, chains: ChainOptions[]): Promise<Map<number, Identified>> {
  if (chains.length === 0)
    throw new ProverError(`No chain is given. Pass an inbox's address with ${optionName("address")}.`);
  const identified = await Promise.all(chains.map((options) => identify(l1, options)));
  // It is read last, since finding the contracts may have led to another node.
  const genesis = await corroborated(l1.rpc, () => unlessUnsupported(getBlock(l1.rpc, 0)));
  for (const { record } of identified) record.genesisHash = genesis?.hash ?? null;
  const byId = new Map<number, Identified>();
  for (const chain of identified.sort((a, b) => a.record.origin.l2ChainId - b.record.origin.l2ChainId)) {
    const id = chain.record.origin.l2ChainId;
    const other = byId.get(id)?.options.address;
    if (other === chain.options.address) throw new ProverError(`The inbox ${other} is listed twice. List it once.`);
    if (other)
      throw new ProverError(
        `The inboxes ${other} and ${chain.options.address} both have L2 chain id ${id}. Serve only one of them.`,
      );
    byId.set(id, chain);
  }
  return byId;
}

async function identify(l1: Network, given: ChainOptions): Promise<Identified> {
  const address = given.address.trim().toLowerCase() as Address;
  if (!isAddress(address)) throw new ProverError("An inbox's address is not valid. Write 0x and 40 hex digits.");
  const adapter = guarded(given.adapter ?? inboxAdapter);
  if (given.permissionless && (!given.signer || adapter.name !== inboxAdapter.name)) {
    const cure = given.signer
      ? `Leave out ${optionName("adapter")}.`
      : "Give it a key with some ETH. The key needs no role.";
    throw new ProverError("A permissionless prover sends transactions to a PriorityInbox's escape hatch.", { cure });
  }
  const [found, state] = await readContract(l1, address, adapter);
  // A call to an account with no code succeeds, so each batch would be paid for again and again.
  const target = adapter.executionTarget;
  if (target && !(await hasContract(l1, target))) {
    const finding = `There is no contract at ${target} on chain ${l1.chainId} to execute through.`;
    throw new ProverError(finding, { cure: "Give the address of the contract that takes the executor's calls." });
  }
  const origin = completeOrigin(found, adapter);
  const mark = originMark(origin, given.fromBlock);
  const record: ChainRecord = {
    adapter: adapter.name,
    origin,
    genesisHash: null,
    phase: "new",
    firstStoredOperation: mark.totalOperations,
    firstStoredBatch: mark.lastBatch + 1,
    root: zeroHash,
    checkedOperations: mark.totalOperations,
    confirmedOperations: mark.totalOperations,
    finalizedBatch: mark.lastBatch,
    finalizedOperations: mark.firstUnexecuted,
    recheckBatches: false,
    l1: layerAt({ network: l1, address }, mark),
  };
  const executionDelay = (await adapter.readExecutionDelay?.((l1.view as View).read(target ?? address))) ?? 0;
  return { options: { ...given, address }, adapter, record, state, executionDelay };
}

export function completeOrigin(origin: Origin, adapter: Adapter): ChainRecord["origin"] {
  const {
    l2ChainId,
    startIndex = 0,
    deploymentBlock = 0,
    lastBatch = 0,
    treeSize = 0,
    peaks = [],
    expiryPeriod,
  } = origin;
  const numbers = {
    l2ChainId,
    startIndex,
    deploymentBlock,
    lastBatch,
    treeSize,
    firstUnexecuted: origin.firstUnexecuted ?? startIndex,
  };
  for (const [name, value] of Object.entries(numbers)) {
    if (!Number.isSafeInteger(value))
      throw new ProverError(
        `The adapter "${adapter.name}" gives ${name} ${value}. It must be a JavaScript number below 2^53.`,
      );
  }
  return { ...numbers, peaks, expiryPeriod };
}

/** The origin is stored for good, so it is asked for twice. A node that lacks the contract is left for one that has it. */
async function readContract(l1: Network, address: Address, adapter: Adapter): Promise<[Origin, InboxState]> {
  const ask = (): Promise<[Origin, InboxState] | { refusal: unknown }> => {
    const read = (l1.view as View).read(address);
    return Promise.all([corroborated(l1.rpc, () => adapter.readOrigin(read)), adapter.readState(read)]).catch(
      (error) => {
        const failure = rpcErrorIn(error);
        if (error instanceof AdapterError || (failure && failure.refusal !== "reverted")) throw failure ?? error;
        return { refusal: error };
      },
    );
  };
  const first = await ask();
  if (Array.isArray(first)) return first;
  if (!(await hasContract(l1, address))) throw new NoContractError(address, l1.chainId);
  // The contract may be newer than the view.
  await l1.poll();
  const second = await ask();
  if (Array.isArray(second)) return second;
  throw new ProverError(
    adapter.name === inboxAdapter.name
      ? `The contract at ${address} is not a PriorityInbox. Check ${optionName("address")}, or name the contract's adapter with ${optionName("adapter")}.`
      : `The contract at ${address} does not answer as the adapter "${adapter.name}" expects (${describe(second.refusal)}). Check ${optionName("address")} and ${optionName("adapter")}.`,
  );
}

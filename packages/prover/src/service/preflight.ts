// The checks at start-up: each wrong setting gets one line with its cure, before anything is written.

import type { InboxState } from "@priority-tree/protocol";
import type { Logger, View } from "@priority-tree/rpc";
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
import { hasFunds } from "@priority-tree/sender";
import { type Address, isAddress, zeroAddress, zeroHash } from "viem";
import type { Adapter, Origin } from "../adapters/adapter.ts";
import { AdapterError, guarded } from "../adapters/guard.ts";
import { inboxAdapter } from "../adapters/inbox.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { reachInWords } from "../decisions/verdict/prover-rules.ts";
import { levelOfFunds } from "../decisions/verdict/thresholds.ts";
import type { ChainOptions, ProverSettings } from "../options.ts";
import { addChain, readAllRecords, readChain } from "../store/chain-record.ts";
import { Store } from "../store/store.ts";
import { readFunds } from "../submitter/key-monitor.ts";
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

/** A Gateway that is down does not stop the start, since L1 may have to resume without it. One of another chain does. */
export async function checkGateway(gateway: Network, chains: Identified[], settings: ProverSettings): Promise<void> {
  const { logger } = settings;
  try {
    await gateway.poll();
  } catch (error) {
    if (!(error instanceof ProverError) || !error.temporary) throw error;
    gateway.failure = error;
    return logger.warn({}, `The Gateway cannot be read yet. ${error.message}`);
  }
  for (const { state, options } of chains) {
    const link = state.move?.link;
    if (link && link.inbox !== zeroAddress && link.chainId !== gateway.chainId) {
      const fault = `The Gateway of ${options.address} is chain ${link.chainId}, and the node at ${gateway.rpc.label} is on chain ${gateway.chainId}. Check ${optionName("gatewayRpcUrls")}.`;
      // One chain's admin can change its link at any time, and must not keep the others from starting.
      if (settings.chains.length === 1) throw new ProverError(fault);
      logger.warn({}, fault);
    }
  }
}

/** Refuses to start if no chain could execute. While some can, the others only wait, and say so. */
export async function checkSigners(l1: Network, chains: Identified[], logger: Logger): Promise<void> {
  const funded = new Map<Address, Promise<boolean>>();
  const faultOf = async ({ options, adapter, state }: Identified): Promise<string | undefined> => {
    const { address, signer, permissionless } = options;
    if (!signer || !adapter.encodeExecution || state.move?.settling === false) return undefined;
    const unfit = await corroborated(l1.rpc, async () => adapter.checkContract?.((l1.view as View).read(address)));
    if (unfit) return unfit;
    if (!funded.has(signer.address)) funded.set(signer.address, checkFunds(l1, signer.address, logger));
    const target = adapter.executionTarget ?? address;
    const [isFunded, isExecutor] = await Promise.all([
      funded.get(signer.address),
      corroborated(l1.rpc, async () => adapter.isExecutor?.((l1.view as View).read(target), signer.address, address)),
    ]);
    if (isExecutor === false && !permissionless)
      return `The key's account ${signer.address} lacks the executor role on ${target}. ${roleRemedy(adapter)}`;
    // With no base fee above zero, gas may be free. If it is not, the first transaction waits for funds and says so.
    return !isFunded && l1.view?.head.baseFee
      ? `The key's account ${signer.address} has no funds on chain ${l1.chainId}. Send it ETH for gas.`
      : undefined;
  };
  const faults = (await Promise.all(chains.map(faultOf))).filter((fault) => fault !== undefined);
  if (faults.length === chains.length) throw new ProverError(faults[0] as string);
  for (const fault of faults) logger.warn({}, fault);
}

export function roleRemedy({ name }: Adapter): string {
  const how = name === inboxAdapter.name ? 'Grant it with "priority-tree admin grant"' : "Have it granted";
  return `${how}, or use the executor's key.`;
}

/** False if the key is empty, as a wrong one is. One that is only short starts, since the price of gas will change. */
async function checkFunds(l1: Network, account: Address, logger: Logger): Promise<boolean> {
  const { balance, transactionsLeft } = await readFunds(l1, account, (l1.view as View).head);
  if (balance === 0n) return hasFunds(l1.rpc, account);
  if (levelOfFunds(transactionsLeft))
    logger.warn({}, `The key's account ${account} has ${reachInWords(transactionsLeft ?? 0)}. Send it ETH for gas.`);
  return true;
}

/** Adds the chains that the store lacks, unless it is another deployment's. */
export function registerChains(store: Store, chains: Map<number, Identified>): Promise<void> {
  return store.write(async (db) => {
    const stored = await readAllRecords(db);
    const foreign = (id: number, { l1 }: ChainRecord): ProverError =>
      new ProverError(
        `The database ${store.label} belongs to another deployment: L2 chain ${id}, with the inbox ${l1.address} on chain ${l1.chainId}. Use that one, or give ${optionName("db")} a new database.`,
      );
    for (const { record } of chains.values()) demandSameChainId(stored, record);
    const [first] = stored;
    // Provers on one PostgreSQL may serve different chains; a file that knows none of ours was named by mistake.
    if (first && !store.shared && ![...chains.keys()].some((id) => stored.has(id))) throw foreign(...first);

    for (const [id, { record }] of chains) {
      const scope = { db, chain: id };
      if (!stored.has(id)) await addChain(scope, record);
      // A prover that started at the same moment may have added it first.
      const known = stored.get(id) ?? (await readChain(scope)).record;
      if (!isSameDeployment(known, record)) throw foreign(id, known);
      if (known.adapter !== record.adapter) {
        throw new ProverError(
          `The database ${store.label} holds chain ${id} as read by the adapter "${known.adapter}". Use that one, or give ${optionName("db")} a new database.`,
        );
      }
    }
  });
}

/** An upgrade can change the id by which the store knows an inbox. */
export function demandSameChainId(stored: Map<number, ChainRecord>, record: ChainRecord): void {
  const { l2ChainId } = record.origin;
  const [known] = [...stored].find(([id, other]) => id !== l2ChainId && isSameDeployment(other, record)) ?? [];
  if (known === undefined || stored.has(l2ChainId)) return;
  throw new ProverError(
    `The inbox ${record.l1.address} has L2 chain id ${l2ChainId}, and had ${known} when it was stored.`,
    {
      cure: `Upgrade it back to code with ${known}, and see chain_id_changed in the runbook.`,
    },
  );
}

export function isSameDeployment(a: ChainRecord, b: ChainRecord): boolean {
  const sameGenesis = a.genesisHash === null || b.genesisHash === null || a.genesisHash === b.genesisHash;
  return (
    sameGenesis &&
    a.l1.chainId === b.l1.chainId &&
    a.l1.address === b.l1.address &&
    a.origin.deploymentBlock === b.origin.deploymentBlock
  );
}

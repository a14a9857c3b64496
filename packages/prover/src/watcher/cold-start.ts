// Finds where to start reading a contract that the store knows nothing of, without its history or old state.
// What is found here is stored for good, and no log bears it out, so it is asked for twice.

import { gatewayInboxAbi } from "@priority-tree/client";
import type { Counters, InboxState } from "@priority-tree/protocol";
import { readStatus } from "@priority-tree/protocol";
import type { Block, RawLog, View } from "@priority-tree/rpc";
import { corroborated, isOutage, type Network, rpcErrorIn } from "@priority-tree/rpc";
import { PriorityTree } from "@priority-tree/tree";
import type PQueue from "p-queue";
import type { Hex } from "viem";
import type { Change } from "../chain/chain.ts";
import { DEFAULT_WINDOW } from "../chain/proofs.ts";
import type { ChainRecord, LayerRecord, Mark } from "../decisions/records.ts";
import { END } from "../store/batches.ts";
import { resetMarks } from "../store/marks.ts";
import { deleteOperations, insertRuns } from "../store/operations.ts";
import { type NewOperation, packRuns } from "../store/run.ts";
import { deletePeaks, insertPeaks, type StoredPeaks } from "../store/tree-store.ts";
import { decode } from "./decode.ts";
import { logsMissing, Mismatch } from "./faults.ts";
import type { LogPager } from "./log-pager.ts";
import { filterOf, logsExecutions, readState, type Source } from "./source.ts";
import { demandWellFormed } from "./well-formed.ts";

export interface Start extends StoredPeaks {
  mark: Mark;
  /** What had executed for good by then, on either layer. */
  done: Omit<Counters, "totalOperations">;
  legacy: NewOperation[];
}

export interface StartOptions {
  fromBlock?: number;
  fullHistory?: boolean;
  gateway?: Network;
  /** Limits the chains that read logs by themselves, and so the logs in memory. */
  catchUps: PQueue;
}

const LEGACY_HASHES_AT_ONCE = 1000;

export function layerAt({ network, address }: Pick<Source, "network" | "address">, mark: Mark): LayerRecord {
  return {
    chainId: network.chainId,
    address,
    cursor: mark,
    finalized: mark,
    verifiedBlock: mark.blockNumber,
    state: "syncing",
  };
}

/** The block before the contract's first log, with the counters that it began with. */
export function originMark(origin: ChainRecord["origin"], fromBlock = 0): Mark {
  const { startIndex, treeSize, firstUnexecuted, lastBatch, deploymentBlock } = origin;
  const blockNumber = Math.max(deploymentBlock, fromBlock) - 1;
  return { blockNumber, blockHash: null, totalOperations: startIndex + treeSize, firstUnexecuted, lastBatch };
}

/** `originMark`, unless the block that the contract recorded is another chain's. Then its logs may be anywhere. */
export async function findOrigin(origin: ChainRecord["origin"], view: View, fromBlock?: number): Promise<Mark> {
  const isOwn = origin.deploymentBlock === 0 || (await view.isOwnNumber(origin.deploymentBlock));
  return originMark(isOwn ? origin : { ...origin, deploymentBlock: 0 }, fromBlock);
}

/**
 * The chain was started at its origin, and has come nowhere. That may have been for want of a finalized block, or for
 * a full history that the node lacks, so a later start is still worth looking for.
 */
export function isStuckAtOrigin(record: ChainRecord, fromBlock?: number): boolean {
  const { phase, l1, origin, firstStoredOperation } = record;
  const { blockNumber, totalOperations } = originMark(origin, fromBlock);
  // A backlog that came from a snapshot could not be read again.
  if (origin.treeSize > 0 && firstStoredOperation < totalOperations) return false;
  return phase === "started" && l1.verifiedBlock === blockNumber && l1.cursor.totalOperations === totalOperations;
}

export async function findStart(
  source: Source,
  origin: ChainRecord["origin"],
  view: View,
  pager: LogPager,
  { fromBlock, fullHistory, gateway, catchUps }: StartOptions,
): Promise<Start> {
  const { adapter, address } = source;
  const { finalized } = view;
  const twice = <T>(ask: () => Promise<T>): Promise<T> => corroborated(source.network.rpc, ask);
  // This fails on a node that is still before the deployment, whose head would make the recorded block look foreign.
  const now = await readState(source, view);
  const first = await findOrigin(origin, view, fromBlock);
  const skipsHistory = adapter.readPeaksAt && logsExecutions(source) && !fullHistory;
  if (!skipsHistory || !finalized || finalized.number <= first.blockNumber) {
    return {
      mark: first,
      treeSize: origin.treeSize,
      peaks: origin.peaks,
      done: first,
      legacy: await twice(() => readLegacy(source, view, first.firstUnexecuted)),
    };
  }

  const final = await twice(() => readFinal(source, view, finalized, pager));
  const done = (await twice(() => readGatewayFinal(gateway, final))) ?? final;
  const executed = Math.min(done.firstUnexecuted, final.totalOperations) - origin.startIndex;
  const window = adapter.window ?? DEFAULT_WINDOW;
  const known = now.totalOperations - origin.startIndex - executed < window ? executed : executed - (executed % window);
  const treeSize = Math.max(known, origin.treeSize);
  const peaks =
    treeSize === origin.treeSize
      ? origin.peaks
      : await twice(async () => (await adapter.readPeaksAt?.(view.read(address), treeSize)) ?? []);

  const totalOperations = origin.startIndex + treeSize;
  const place =
    totalOperations < final.totalOperations
      ? {
          blockNumber:
            (await catchUps.add(() =>
              locate(source, pager, totalOperations, first.blockNumber + 1, finalized.number),
            )) - 1,
          blockHash: null,
        }
      : { blockNumber: finalized.number, blockHash: finalized.hash };
  const mark = { ...place, totalOperations, firstUnexecuted: final.firstUnexecuted, lastBatch: final.lastBatch };
  return { mark, treeSize, peaks, done, legacy: await twice(() => readLegacy(source, view, final.firstUnexecuted)) };
}

export async function commitStart(change: Change, source: Source, start: Start): Promise<LayerRecord> {
  const { record } = change;
  const { mark, treeSize, peaks, done, legacy } = start;
  await resetMarks(change, "l1", mark);
  await deletePeaks(change, ">", -1);
  await deleteOperations(change, { from: 0, to: END });
  await insertPeaks(change, [{ treeSize, peaks }]);
  await insertRuns(change, packRuns(legacy));
  Object.assign(record, {
    phase: "started",
    root: PriorityTree.fromPeaks({ treeSize, peaks: [...peaks] }).root(),
    firstStoredOperation: legacy[0]?.index ?? mark.totalOperations,
    firstStoredBatch: done.lastBatch + 1,
    checkedOperations: mark.totalOperations,
    confirmedOperations: mark.totalOperations,
    finalizedBatch: mark.lastBatch,
    finalizedOperations: mark.firstUnexecuted,
    l1: layerAt(source, mark),
  } satisfies Partial<ChainRecord>);
  return record.l1;
}

/** A Gateway holds no leaves, so it is read from its finalized block on, or for the full history from its deployment. */
export async function findGatewayStart(
  source: Source,
  view: View,
  pager: LogPager,
  fullHistory: boolean,
): Promise<Mark> {
  const { finalized } = view;
  const { rpc } = source.network;
  const read = view.read(source.address);
  const recorded = Number(
    await corroborated(rpc, () => read({ abi: gatewayInboxAbi, functionName: "deploymentBlock" })),
  );
  const deployed = (await view.isOwnNumber(recorded)) ? recorded : 0;
  if (fullHistory || !finalized || finalized.number < deployed) {
    return { blockNumber: deployed - 1, blockHash: null, totalOperations: 0, firstUnexecuted: 0, lastBatch: 0 };
  }
  const { firstUnexecuted, lastBatch } = await corroborated(rpc, () => readFinal(source, view, finalized, pager));
  return { blockNumber: finalized.number, blockHash: finalized.hash, totalOperations: 0, firstUnexecuted, lastBatch };
}

/** The counters at the finalized block. If the node has dropped that state, the logs since then tell what they were. */
async function readFinal(
  source: Source,
  view: View,
  finalized: Block,
  pager: LogPager,
): Promise<Counters & Pick<InboxState, "move">> {
  try {
    return await readState(source, view, finalized);
  } catch (error) {
    if (isOutage(error) && rpcErrorIn(error)?.refusal !== "unknown-block") throw error;
  }
  let { totalOperations, firstUnexecuted, lastBatch } = await readState(source, view);
  for (let block = finalized.number + 1; block <= view.head.number; ) {
    const page = await pager.read(filterOf(source), block, view.head.number);
    for (const log of page.logs.map((raw) => decode(source, raw))) {
      if (log?.type === "operation") totalOperations = Math.min(totalOperations, log.index);
      if (log?.type === "execution" && log.number <= lastBatch)
        [lastBatch, firstUnexecuted] = [log.number - 1, log.from];
    }
    block = page.last + 1;
  }
  return { totalOperations, firstUnexecuted, lastBatch };
}

/** While the chain is away, L1's head stands still, and the Gateway's spares us the logs of what executed there. */
async function readGatewayFinal(
  gateway: Network | undefined,
  { move }: Pick<InboxState, "move">,
): Promise<Counters | undefined> {
  const view = gateway?.view;
  if (!move || move.settling || !view?.finalized || gateway?.chainId !== move.link.chainId) return undefined;
  // Without it, we only read more than we need.
  const state = await readStatus(view.read(move.link.inbox, view.finalized)).catch(() => undefined);
  return state?.move?.epoch === move.epoch ? state : undefined;
}

/** The block of an operation, searched from the newest one back, so that no pruned block is asked for needlessly. */
export async function locate(
  source: Source,
  pager: LogPager,
  index: number,
  first: number,
  last: number,
): Promise<number> {
  const { adapter, address } = source;
  const filter = adapter.operationTopics
    ? { address: [address], topics: adapter.operationTopics(index) }
    : filterOf(source);
  const isWanted = (log: RawLog): boolean => {
    const decoded = decode(source, log);
    return decoded?.type === "operation" && decoded.index === index;
  };
  for (let end = last; end >= first; ) {
    const page = await pager.read(filter, first, end, true);
    const found = page.logs.find(isWanted);
    if (found) {
      const block = Number(found.blockNumber);
      if ((await pager.read(filter, block, block)).logs.some(isWanted)) return block;
      throw new Mismatch(
        "operations",
        `The logs of block ${block} have operation ${index} in one reply, and not in the next`,
      );
    }
    end = page.first - 1;
  }
  throw logsMissing(first, last, `operation ${index} is not in them`);
}

async function readLegacy({ adapter, address, origin }: Source, view: View, from: number): Promise<NewOperation[]> {
  const { readLegacyHash } = adapter;
  const operations: { index: number; hash: Hex }[] = [];
  for (let first = from; readLegacyHash && first < (origin.startIndex ?? 0); first += LEGACY_HASHES_AT_ONCE) {
    const length = Math.min(LEGACY_HASHES_AT_ONCE, (origin.startIndex ?? 0) - first);
    const hashes = await Promise.all(Array.from({ length }, (_, at) => readLegacyHash(view.read(address), first + at)));
    operations.push(...hashes.map((hash, at) => ({ index: first + at, hash })));
  }
  for (const operation of operations) demandWellFormed(adapter, { type: "operation", ...operation });
  return operations;
}

// Finds where to start reading a contract that the store knows nothing of, without its history or old state.
// What is found here is stored for good, and no log confirms it, so it is asked for twice.

import { isDeepStrictEqual } from "node:util";
import type { Counters, InboxState } from "@priority-tree/protocol";
import { readStatus } from "@priority-tree/protocol";
import type { Block, View } from "@priority-tree/rpc";
import { corroborated, isOutage, type Network, rpcErrorIn } from "@priority-tree/rpc";
import { DEFAULT_WINDOW, PriorityTree } from "@priority-tree/tree";
import type PQueue from "p-queue";
import type { Hex } from "viem";
import { gatewayAdapter } from "../adapters/inbox.ts";
import type { Change } from "../chain/chain.ts";
import { NOTHING_CHECKED } from "../decisions/gateway-check.ts";
import type { ChainRecord, GatewayCheck, LayerRecord, Mark } from "../decisions/records.ts";
import { END } from "../store/batches.ts";
import { resetMarks } from "../store/marks.ts";
import { deleteOperations, insertRuns } from "../store/operations.ts";
import { type NewOperation, packRuns } from "../store/run.ts";
import { deletePeaks, insertPeaks, type StoredPeaks } from "../store/tree-store.ts";
import { decode } from "./decode.ts";
import { findGatewayOrigin, type HomeInbox, inspectGateway } from "./gateway/inspect.ts";
import { vouchedUpTo } from "./gateway/recheck.ts";
import { locate } from "./locate.ts";
import { LogPager } from "./log-pager.ts";
import { filterOf, logsExecutions, readState, type Source } from "./source.ts";
import { demandWellFormed } from "./well-formed.ts";

export interface Start extends StoredPeaks {
  mark: Mark;
  /** What had executed for good by then, on either layer. */
  done: Omit<Counters, "totalOperations">;
  legacy: NewOperation[];
  /** Where the Gateway is read from, if `done` rests on that. */
  gateway?: GatewayStart;
}

export interface GatewayStart {
  layer: LayerRecord;
  /** Of all that lies before the layer's cursor. */
  check: GatewayCheck;
}

export interface StartOptions {
  fromBlock?: number;
  fullHistory?: boolean;
  l1: Network;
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
  // Without it, we only read more than we need.
  const away = await skipOnGateway({ ...source, origin }, gateway, final, catchUps).catch(() => undefined);
  const done = away?.layer.cursor ?? final;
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
  const legacy = await twice(() => readLegacy(source, view, final.firstUnexecuted));
  return { mark, treeSize, peaks, done, legacy, gateway: away };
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
  if (start.gateway) await commitGatewayStart(change, start.gateway);
  return record.l1;
}

/**
 * A Gateway holds no leaves, so it is read from its finalized block on, or from where it was `read` to by release 1.
 * What lies before is compared with L1 first. For the full history, or in any doubt, it is read from its deployment.
 */
export async function findGatewayStart(
  home: HomeInbox,
  source: Source,
  view: View,
  { fullHistory, read }: { fullHistory?: boolean; read?: LayerRecord },
): Promise<GatewayStart> {
  const { finalized } = view;
  const origin = await findGatewayOrigin(source, view);
  const whole = { layer: layerAt(source, origin), check: NOTHING_CHECKED };
  let layer = read;
  if (!layer && !fullHistory && finalized && finalized.number > origin.blockNumber) {
    const { rpc } = source.network;
    const final = await corroborated(rpc, () => readFinal(source, view, finalized, new LogPager(rpc)));
    const { firstUnexecuted, lastBatch } = final;
    layer = layerAt(source, {
      ...origin,
      blockNumber: finalized.number,
      blockHash: finalized.hash,
      firstUnexecuted,
      lastBatch,
    });
  }
  if (!layer) return whole;
  const { check } = await inspectGateway(home, source, view);
  return check.doubt ? whole : { layer, check: { ...check, vouched: vouchedUpTo(check, layer.cursor) } };
}

export async function commitGatewayStart(change: Change, { layer, check }: GatewayStart): Promise<LayerRecord> {
  const { record } = change;
  if (!isDeepStrictEqual(layer.cursor, record.gateway?.cursor)) await resetMarks(change, "gateway", layer.cursor);
  record.gateway = layer;
  record.gatewayCheck = structuredClone(check);
  return layer;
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

/** While the chain is away, L1's head stands still, and a Gateway that is true spares the store what executed there. */
async function skipOnGateway(
  home: HomeInbox,
  network: Network | undefined,
  { move }: Pick<InboxState, "move">,
  catchUps: PQueue,
): Promise<GatewayStart | undefined> {
  const view = network?.view;
  if (!move || move.settling || !view?.finalized || network?.chainId !== move.link.chainId) return undefined;
  const { inbox: address } = move.link;
  const final = await corroborated(network.rpc, () => readStatus(view.read(address, view.finalized)));
  if (final.move.epoch !== move.epoch) return undefined;
  const source = { network, address, adapter: gatewayAdapter(() => move.epoch), origin: home.origin };
  const start = await catchUps.add(() => findGatewayStart(home, source, view, {}));
  return start.check.vouched?.epoch === move.epoch ? start : undefined;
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

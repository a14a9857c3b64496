// Checks all that a Gateway's inbox holds and has executed against L1, from the two nodes alone.
import { gatewayInboxAbi } from "@priority-tree/client";
import { readL1Status, readStatus } from "@priority-tree/protocol";
import { corroborated, type View } from "@priority-tree/rpc";
import { judgeGateway, type L1Witness, NOTHING_CHECKED } from "../../decisions/gateway-check.ts";
import type { ChainRecord, ExecutionCounters, GatewayCheck, Mark } from "../../decisions/records.ts";
import { Mismatch, ReadFault } from "../faults.ts";
import { Fold } from "../fold.ts";
import { LogPager } from "../log-pager.ts";
import { filterOf, type Source } from "../source.ts";
import { readCheckpoints } from "./arrivals.ts";
import { readParents } from "./entries.ts";
import { LoggedLeaves } from "./logged-leaves.ts";

/** L1's inbox. Its network's last view is the one that is used. */
export type HomeInbox = Pick<Source, "network" | "address"> & { origin: ChainRecord["origin"] };

export interface Inspection {
  check: GatewayCheck;
  /** The Gateway's own counters in L1's epoch, if the chain is away and its entry has arrived. */
  claimed: ExecutionCounters | undefined;
}

/** The block before a Gateway inbox's first log. */
export async function findGatewayOrigin({ network, address }: Source, view: View): Promise<Mark> {
  const read = view.read(address);
  const recorded = Number(
    await corroborated(network.rpc, () => read({ abi: gatewayInboxAbi, functionName: "deploymentBlock" })),
  );
  const blockNumber = ((await view.isOwnNumber(recorded)) ? recorded : 0) - 1;
  return { blockNumber, blockHash: null, totalOperations: 0, firstUnexecuted: 0, lastBatch: 0 };
}

export async function inspectGateway(home: HomeInbox, source: Source, view: View): Promise<Inspection> {
  const there = await corroborated(source.network.rpc, () => readStatus(view.read(source.address)));
  if (there.move.epoch === 0) return { check: NOTHING_CHECKED, claimed: undefined };
  const fold = await readHistory(source, view, there);
  const l1View = home.network.view as View;
  const l1 = await corroborated(home.network.rpc, () => readL1Status(l1View.read(home.address)));
  const { epoch, settling, parent } = l1.move;
  const { startIndex, treeSize: importedSize } = home.origin;

  // Peaks that end before L1's head can prove nothing that is pending. The largest can still block a true entry.
  const arrivals = [...fold.arrivals, { treeSize: there.move.sentSize, blockNumber: view.head.number }].filter(
    ({ treeSize }) => startIndex + treeSize >= l1.firstUnexecuted || treeSize === there.move.sentSize,
  );
  const checkpoints = await readCheckpoints(source, view, arrivals);
  const sizes = checkpoints.map(({ treeSize }) => treeSize);
  const leaves = new LoggedLeaves(home, l1View, l1.totalOperations, sizes);
  const witness: L1Witness = {
    ...l1,
    epoch,
    settling,
    parent,
    startIndex,
    importedSize,
    rollingHashOf: (range) => leaves.rollingHashOf(range),
    // A node need not have the logs of what L1 itself has executed.
    rootAt: (size) =>
      leaves.rootAt(size).catch((error) => {
        const isPruned = error instanceof ReadFault && error.code === "logs_missing";
        return isPruned && startIndex + size < l1.firstUnexecuted ? undefined : Promise.reject(error);
      }),
  };

  const at = settling ? -1 : fold.entries.findIndex(({ entry }) => entry.epoch === epoch);
  const stay = fold.entries[at];
  const batches = stay ? fold.executions.slice(stay.position, fold.entries[at + 1]?.position) : [];
  const last = batches.at(-1);
  const claimed = last ? { firstUnexecuted: last.to, lastBatch: last.number } : stay?.entry;
  const entries = fold.entries.flatMap(({ entry }) => (entry.epoch >= epoch ? [entry] : []));
  const claims = { entries: await readParents(source, view, entries), checkpoints };
  return { check: await judgeGateway(claims, witness, claimed && { batches, reached: claimed }), claimed };
}

async function readHistory(
  source: Source,
  view: View,
  state: ExecutionCounters & { move: { epoch: number } },
): Promise<Fold> {
  const origin = await findGatewayOrigin(source, view);
  const last = view.head.number;
  const fold = new Fold(source, origin, last);
  const pager = new LogPager(source.network.rpc);
  for (let block = origin.blockNumber + 1; block <= last; ) {
    const page = await pager.read(filterOf(source), block, last);
    fold.add(page.logs);
    block = page.last + 1;
  }
  const { firstUnexecuted, lastBatch } = fold.counters;
  const isWhole = fold.entries.at(-1)?.entry.epoch === state.move.epoch && lastBatch === state.lastBatch;
  if (isWhole && firstUnexecuted === state.firstUnexecuted) return fold;
  throw new Mismatch("batches", `The Gateway's logs up to block ${last} lack its entry, or some of its batches`);
}

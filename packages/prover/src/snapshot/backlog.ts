// An inbox that was started from a commitment has no logs for the operations that were pending then.

import { isDeepStrictEqual } from "node:util";
import { connect, optionName, ProverError, type View } from "@priority-tree/rpc";
import type { ChainRecord } from "../decisions/records.ts";
import type { ChainOptions, ProverOptions } from "../options.ts";
import { type Identified, identifyChains } from "../service/identify.ts";
import { isSameDeployment } from "../service/registration.ts";
import { saveRecord } from "../store/chain-record.ts";
import { deleteOperations, insertRuns } from "../store/operations.ts";
import { verifyStoredTree } from "../store/rebuild.ts";
import { clipRuns } from "../store/run.ts";
import type { Scope } from "../store/tables.ts";
import { deletePeaks, loadTree, PEAKS_INTERVAL } from "../store/tree-store.ts";
import { commitStart, findOrigin } from "../watcher/cold-start.ts";
import { type ChainSummary, chooseRecords, insertPage, type Page, runsOf, summarize } from "./entries.ts";
import { type ImportOptions, restore } from "./import.ts";
import { claimChain, withSnapshot, writeInto } from "./target.ts";

export interface InboxImportOptions extends ImportOptions, Pick<ProverOptions, "rpcUrls"> {
  inbox: Pick<ChainOptions, "address" | "adapter" | "fromBlock">;
}

/** Imports what the snapshot has for one inbox: its own state, or else the backlog that it took over. */
export function importForInbox(options: InboxImportOptions): Promise<ChainSummary[]> {
  const { db: location, file, rpcUrls, inbox } = options;
  return withSnapshot(file, async ({ records, pages }) => {
    const network = await connect("l1", rpcUrls);
    const [{ record: fresh, adapter }] = [...(await identifyChains(network, [inbox])).values()] as [Identified];
    const { origin } = fresh;
    const [old] = chooseRecords(records, options.chain ?? origin.l2ChainId, `The snapshot ${file}`) as [ChainRecord];
    if (isSameDeployment(old, fresh)) return restore(location, { records: [old], pages });
    const from = firstNeeded(old, fresh);
    const mark = await findOrigin(origin, network.view as View, inbox.fromBlock);

    return writeInto(location, async (db) => {
      const scope = { db, chain: origin.l2ChainId };
      const record = await claimChain(scope, fresh);
      refuseTarget(record, fresh);
      if (record.phase === "new") {
        const source = { network, address: fresh.l1.address, adapter, origin };
        const start = { mark, treeSize: origin.treeSize, peaks: origin.peaks, done: mark, legacy: [] };
        await commitStart({ ...scope, record, events: [] }, source, start);
      }
      await copyBacklog(scope, origin, from, pages, old.origin.l2ChainId);
      record.firstStoredOperation = from;
      await verifyStoredTree(scope, record);
      await saveRecord(scope, record);
      return [await summarize(scope, record)];
    });
  });
}

/** Where the backlog begins, or the stored peaks before that: a tree is loaded from those. */
function firstNeeded(old: ChainRecord, { origin, l1 }: ChainRecord): number {
  const { startIndex, treeSize, firstUnexecuted: head } = origin;
  const end = startIndex + treeSize;
  if (treeSize === 0 || head >= end) {
    throw new ProverError(
      `The snapshot is of another deployment (${old.l1.address}), and the inbox ${l1.address} took over no pending operations. It needs no snapshot: just run the prover.`,
    );
  }
  if (old.origin.startIndex !== startIndex) throw notItsPredecessor();
  const total = old.l1.cursor.totalOperations;
  if (old.phase === "new" || old.firstStoredOperation > head || total < end) {
    throw new ProverError(
      `The inbox ${l1.address} took over operations [${head}, ${end}), and the snapshot has [${old.firstStoredOperation}, ${total}). Export again from a prover of the old inbox that has them all.`,
    );
  }
  return Math.max(old.firstStoredOperation, head - (Math.max(0, head - startIndex) % PEAKS_INTERVAL));
}

function refuseTarget(known: ChainRecord, fresh: ChainRecord): void {
  const { l2ChainId, startIndex, treeSize } = fresh.origin;
  if (!isSameDeployment(known, fresh)) {
    throw new ProverError(
      `The database holds chain ${l2ChainId} with another inbox (${known.l1.address}). Give ${optionName("db")} a new database for ${fresh.l1.address}.`,
    );
  }
  if (known.phase !== "new" && known.finalizedOperations >= startIndex + treeSize) {
    throw new ProverError(`The operations that ${fresh.l1.address} took over have executed. Just run the prover.`);
  }
}

async function copyBacklog(
  scope: Scope,
  { startIndex, treeSize, peaks }: ChainRecord["origin"],
  from: number,
  pages: AsyncIterable<Page>,
  oldChain: number,
): Promise<void> {
  const end = startIndex + treeSize;
  await deleteOperations(scope, { from: 0, to: end });
  await deletePeaks(scope, "<", treeSize);
  for await (const page of pages) {
    if (page.chain !== oldChain) continue;
    if (page.table === "operations") await insertRuns(scope, clipRuns(runsOf(page), { from, to: end }));
    if (page.table !== "peaks") continue;
    const column = page.columns.indexOf("treeSize");
    const rows = page.rows.filter((row) => Number(row[column]) >= from - startIndex && Number(row[column]) < treeSize);
    await insertPage(scope, { ...page, rows });
  }
  // From the last stored peaks on; the caller's check of all peaks ties the earlier leaves to these.
  const tree = await loadTree(scope, startIndex, end - 1, end);
  if (!isDeepStrictEqual(tree.peaksAt(treeSize), peaks)) throw notItsPredecessor();
}

function notItsPredecessor(): ProverError {
  return new ProverError(
    "The snapshot's operations do not give the commitment that this inbox was started from. Export from the prover of the inbox that it replaced.",
  );
}

// The parent that an entry gave a Gateway. The first batch there overwrites it, so only the entry's logs keep it.
import { gatewayInboxAbi as abi } from "@priority-tree/client";
import { topicOf, unlessMissing } from "@priority-tree/protocol";
import { corroborated, getLogs, type RawLog, unlessUnsupported, type View } from "@priority-tree/rpc";
import { ARRIVED, COUNTERS_SET } from "../../adapters/inbox.ts";
import type { HeldEntry } from "../../decisions/records.ts";
import type { Source } from "../source.ts";

const COMMITMENT_SET = topicOf(abi, "LastBatchCommitmentSet");

/** The entries, each with its parent. One whose log no node gives is left without, and is asked for again later. */
export async function readParents(
  { network, address }: Source,
  view: View,
  entries: HeldEntry[],
): Promise<HeldEntry[]> {
  if (entries.length === 0) return [];
  const known = await unlessMissing(view.read(address)({ abi, functionName: "hasLastBatchCommitment" }));
  if (known === undefined) return entries.map((entry) => ({ ...entry, parent: "ignored" }));

  const filter = { address: [address], topics: [[COUNTERS_SET, COMMITMENT_SET, ARRIVED]] };
  const withParent = async (entry: HeldEntry): Promise<HeldEntry> => {
    const { epoch, blockNumber } = entry;
    const found = network.rpc.find(
      (node) => corroborated(node, async () => parentIn(await getLogs(node, filter, blockNumber, blockNumber), epoch)),
      `the log of entry ${epoch}`,
    );
    return { ...entry, ...(await unlessUnsupported(found)) };
  };
  return Promise.all(entries.map(withParent));
}

/**
 * Right after the counters an inbox logs the parent, or the arrival if there is none. So a reply with neither is short,
 * and any later commitment is the admin's own statement.
 */
function parentIn(logs: RawLog[], epoch: number): Pick<HeldEntry, "parent"> | undefined {
  const opening = logs.find(({ topics }) => topics[0] === COUNTERS_SET && Number(topics[1]) === epoch);
  if (!opening) return undefined;
  const next = logs.find(({ logIndex }) => Number(logIndex) === Number(opening.logIndex) + 1);
  return next && { parent: next.topics[0] === COMMITMENT_SET ? next.data : null };
}

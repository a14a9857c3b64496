// Which operations an escape hatch was opened for.
import type { BatchRecord } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import { hatchOn, nextLayer } from "./hatch.ts";
import { progressOf } from "./progress.ts";
import type { ChainRecord, OpeningRecord } from "./records.ts";

/** Each of a flood of reports can be opened, so the record keeps only so many. */
const KEPT_OPENINGS = 100;

/** Leaves out those of the layer that a reorg undid, and those whose hatch was replaced before they were through. */
export function standingOpenings(record: ChainRecord, layer: LayerName): OpeningRecord[] {
  const hatch = hatchOn(record, layer);
  const { firstUnexecuted } = progressOf(record);
  const stands = (opening: OpeningRecord): boolean =>
    opening.layer !== layer || opening.index < (opening.hatch === hatch?.address ? hatch.due : firstUnexecuted);
  return (record.openings ?? []).filter(stands).slice(-KEPT_OPENINGS);
}

/** The hatch's last opening, if the record lacks it and the store has its operation. */
export function unreadOpening(
  record: ChainRecord,
  layer: LayerName,
): Pick<OpeningRecord, "layer" | "hatch" | "index"> | undefined {
  const hatch = hatchOn(record, layer);
  if (!hatch || hatch.due <= record.firstStoredOperation) return undefined;
  const index = hatch.due - 1;
  const isKnown = record.openings?.some((it) => it.layer === layer && it.hatch === hatch.address && it.index === index);
  return isKnown ? undefined : { layer, hatch: hatch.address, index };
}

/** The first opening that found the operation pending. `batch` is the one that holds it, if any does. */
export function openingFor(
  record: ChainRecord,
  index: number,
  batch: Pick<BatchRecord, "layer" | "blockNumber"> | undefined,
): Pick<OpeningRecord, "index" | "reportedAt" | "openedAt"> | undefined {
  const isPending = index >= progressOf(record).firstUnexecuted;
  const layer = isPending ? nextLayer(record) : batch?.layer;
  // Within one block the order is unknown, but for the reported operation, which the contract saw pending.
  const foundPending = (opening: OpeningRecord): boolean =>
    isPending || opening.index === index || opening.blockNumber < (batch?.blockNumber ?? 0);
  const opening = record.openings?.find((it) => it.layer === layer && it.index >= index && foundPending(it));
  return opening && { index: opening.index, reportedAt: opening.reportedAt, openedAt: opening.openedAt };
}

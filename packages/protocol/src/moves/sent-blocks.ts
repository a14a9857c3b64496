// Where an inbox sent a message, whichever its messenger.
import { gatewayInboxAbi, priorityInboxAbi } from "@priority-tree/client";
import { findLastLog, type LogFilter, logsBackwards, type View } from "@priority-tree/rpc";
import { numberToHex } from "viem";
import { topicOf } from "../contracts/status.ts";
import type { MessageEnd } from "./message.ts";

/** What an inbox logs in the transaction that sends an epoch's entry or checkpoint, or first sends its record. */
const SENT = { l1: topicOf(priorityInboxAbi, "CheckpointSent"), gateway: topicOf(gatewayInboxAbi, "EpochClosed") };

/** On Ethereum this is over three hours, in which a block becomes final and a Gateway learns of it. */
const CHECKPOINT_SEARCH_BLOCKS = 1024;

/** A block with a message, and the tree size that L1 sent in it. A record has no size. */
export interface SentBlock {
  number: number;
  size: number;
}

function filterFor({ network, inbox }: MessageEnd, epoch: number): LogFilter {
  return { address: [inbox], topics: [SENT[network.layer], numberToHex(epoch, { size: 32 })] };
}

/** The block in which the inbox sent the epoch's due message, given the `block.number` that it recorded. */
export async function findSentBlock(
  from: MessageEnd,
  view: View,
  epoch: number,
  recorded: number,
): Promise<number | undefined> {
  if (await view.isOwnNumber(recorded)) return recorded;
  const log = await findLastLog(from.network.rpc, filterFor(from, epoch), view.head.number, "the log of a message");
  return log && Number(log.blockNumber);
}

/** The earliest message that does the job of `newest`: the record as it was first sent, or a checkpoint of `leastSize`. */
export async function findEarliestSent(
  from: MessageEnd,
  epoch: number,
  newest: SentBlock,
  leastSize: number,
): Promise<SentBlock> {
  const { rpc, layer } = from.network;
  const first = layer === "l1" ? Math.max(0, newest.number - CHECKPOINT_SEARCH_BLOCKS) : 0;
  let earliest = newest;
  for await (const { blockNumber, data } of logsBackwards(rpc, filterFor(from, epoch), first, newest.number)) {
    if (layer === "gateway") return { ...newest, number: Number(blockNumber) };
    if (Number(data) < leastSize) break;
    earliest = { number: Number(blockNumber), size: Number(data) };
  }
  return earliest;
}

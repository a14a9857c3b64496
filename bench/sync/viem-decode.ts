// The peer, run as a process of its own. For each message, it decodes for that many seconds, and replies with a turn.
import { priorityInboxAbi } from "@priority-tree/client";
import { parseEventLogs } from "viem";
import { startStopwatch } from "../support/stopwatch.ts";
import { computeLeaves, LogWriter } from "./history.ts";

export interface Turn {
  decoded: number;
  seconds: number;
}

const PAGE = 1000;
const PAGES = 20;

const abi = priorityInboxAbi.filter((item) => item.type === "event" && item.name === "NewPriorityOperation");
const leaves = computeLeaves(PAGE * PAGES);

/** Only `parseEventLogs` is timed. It gets parsed JSON, and an ABI of that one event. */
function decodeFor(seconds: number): Turn {
  const turn = { decoded: 0, seconds: 0 };
  for (; turn.seconds < seconds; turn.decoded += PAGE) {
    const first = turn.decoded % (PAGE * PAGES);
    const page = new LogWriter(leaves);
    for (let index = first; index < first + PAGE; index++) page.addOperation(index);
    const logs = JSON.parse(page.toString());
    const elapsed = startStopwatch();
    const { length } = parseEventLogs({ abi, logs });
    turn.seconds += elapsed();
    if (length !== PAGE) throw new Error(`viem decoded ${length} of ${PAGE} logs.`);
  }
  return turn;
}

process.on("message", (seconds: number) => process.send?.(decodeFor(seconds)));

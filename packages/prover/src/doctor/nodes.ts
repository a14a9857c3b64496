import type { LayerName, View } from "@priority-tree/rpc";
import { getLogs, isOutage, Network, optionName, unixTime } from "@priority-tree/rpc";
import { zeroAddress, zeroHash } from "viem";
import { checkTimes } from "../check-options.ts";
import { roughly } from "../decisions/verdict/reason.ts";
import { headAge, levelOfHead, thresholdsOf } from "../decisions/verdict/thresholds.ts";
import type { ProverSettings } from "../options.ts";
import { checkSameFork } from "./forks.ts";
import { checkMethods } from "./methods.ts";
import { failed, type Outcome, ok, outcomeAt, type Report, warning } from "./report.ts";

const LOG_RANGES = [10_000, 1000, 100, 10, 1];
const SLOW_LOG_RANGE = 100;

/** Examines each node by itself, since failover would hide a bad one. Returns the first that answers. */
export async function checkNodes(
  report: Report,
  layer: LayerName,
  urls: string[],
  settings: ProverSettings,
): Promise<Network | undefined> {
  let first: Network | undefined;
  for (const url of urls) {
    const network = new Network(layer, [url], settings);
    const answers = await report.check("node", async () => {
      await network.poll();
      if (layer === "l1" && !network.development) checkTimes(settings, "other");
      return first && checkSameChain(first, network);
    });
    if (!answers) continue;
    // An old head fails its check, and the node is still fit for the others.
    await report.check("node", () => checkHead(network, settings));
    first ??= network;
    await report.check("finality", () => checkFinality(network));
    await report.check("log_range", () => checkLogRange(network));
    await checkMethods(report, network, settings);
  }
  return first;
}

async function checkSameChain(first: Network, other: Network): Promise<Outcome | undefined> {
  if (first.chainId === other.chainId) return checkSameFork(first, other);
  return failed(
    `The node at ${other.rpc.label} is on chain ${other.chainId}, and the one at ${first.rpc.label} on chain ${first.chainId}.`,
    "Give URLs of one chain.",
  );
}

function checkHead({ layer, rpc, chainId, view }: Network, settings: ProverSettings): Outcome {
  const { head } = view as View;
  const place = `The node at ${rpc.label} is on chain ${chainId}, at block ${head.number}`;
  const age = headAge({ head }, unixTime());
  const level = levelOfHead(layer, age, thresholdsOf(settings));
  const cure = `Check that it syncs, and this machine's clock. A chain that mines on demand needs a longer ${optionName("staleAfter")}.`;
  return level ? outcomeAt(level, `${place}, which is ${roughly(age)} old.`, cure) : ok(`${place}.`);
}

function checkFinality({ rpc, view }: Network): Outcome {
  const { head, finalized, finalityStalled } = view as View;
  if (!finalized) {
    return failed(
      `The node at ${rpc.label} names no finalized block, so nothing would ever be final.`,
      `Use a node that has the finalized tag, or set ${optionName("finalityDepth")}.`,
    );
  }
  const place = `Block ${finalized.number} is finalized, ${head.number - finalized.number} behind the head`;
  if (!finalityStalled) return ok(`${place}.`);
  const cure = "Check the node's consensus client, and that the chain finalizes.";
  return failed(`${place} and ${roughly(head.timestamp - finalized.timestamp)} older.`, cure);
}

/** The filter matches nothing, so that only the range can be refused. */
async function checkLogRange({ rpc, view }: Network): Promise<Outcome> {
  const head = (view as View).head.number;
  const widths = [...new Set(LOG_RANGES.map((width) => Math.min(width, head + 1)))];
  for (const width of widths) {
    try {
      await getLogs(rpc, { address: [zeroAddress], topics: [zeroHash] }, head - width + 1, head);
    } catch (error) {
      if (isOutage(error)) throw error;
      continue;
    }
    const found = `The node at ${rpc.label} gives the logs of ${width} blocks at once`;
    return width >= SLOW_LOG_RANGE || width === widths[0]
      ? ok(`${found}.`)
      : warning(`${found}, and refuses more.`, "Catching up will be slow: prefer a node with a wider limit.");
  }
  return failed(`The node at ${rpc.label} refuses the logs of even one block.`, "Use a node that serves eth_getLogs.");
}

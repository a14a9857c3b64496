import { type HatchStatus, verdictLevels } from "@priority-tree/client";
import type { Lease } from "../chain/lease.ts";
import type { TreeCache } from "../chain/tree-cache.ts";
import { needsAction } from "../decisions/delivery.ts";
import {
  backlogOf,
  type HealthFacts,
  isBacklogKnown,
  oldestWait,
  type ProcessFacts,
} from "../decisions/verdict/facts.ts";
import { headAge } from "../decisions/verdict/thresholds.ts";
import { verdictOf } from "../decisions/verdict/verdict.ts";
import type { Metrics } from "../metrics.ts";
import { readHealthFacts } from "../queries/chain-status.ts";
import type { Store } from "../store/store.ts";

type Sample = [value: number, labels?: Record<string, string>];

export interface Scrape {
  chains: HealthFacts[];
  /** The store gave them all, and takes writes. */
  storeUp: boolean;
}

/** Each prover reports the chains whose lease it holds, so a sum over provers counts each chain once. */
export async function readLeased(
  leases: ReadonlyMap<number, Lease>,
  processFacts: (chain: number) => ProcessFacts,
  store: Store,
): Promise<Scrape> {
  const chains: HealthFacts[] = [];
  try {
    for (const { chain } of leases.values())
      chains.push(await chain.peek((reading) => readHealthFacts(chain, reading, processFacts(chain.id))));
  } catch {
    // The other metrics matter most when the store is down.
    return { chains, storeUp: false };
  }
  return { chains, storeUp: !store.failure && [...leases.values()].every(({ chain }) => !chain.storeFailure) };
}

export function addChainGauges(metrics: Metrics, read: () => Promise<Scrape>, trees: TreeCache): void {
  // All gauges of one scrape share one reading of the store.
  let reading: Promise<Scrape> | undefined;
  const scrape = (): Promise<Scrape> => {
    reading ??= read().finally(() => {
      reading = undefined;
    });
    return reading;
  };
  const manyPerChain = (name: string, help: string, labels: string[], samples: (of: HealthFacts) => Sample[]): void => {
    metrics.gauge(name, help, ["chain", ...labels], async function collect() {
      const { chains } = await scrape();
      this.reset();
      for (const facts of chains)
        for (const [value, more] of samples(facts)) this.set({ chain: facts.status.l2ChainId, ...more }, value);
    });
  };
  const perChain = (
    name: string,
    help: string,
    labels: string[],
    sample: (status: HealthFacts["status"], facts: HealthFacts) => Sample | undefined,
  ): void =>
    manyPerChain(name, help, labels, (facts) => [sample(facts.status, facts)].filter((it) => it !== undefined));

  manyPerChain("verdict", "1 under the level of the chain's verdict, and 0 under the others.", ["level"], (facts) => {
    const verdict = verdictOf(facts);
    return verdictLevels.map((level) => [Number(level === verdict.level), { level }]);
  });
  manyPerChain("verdict_reason", "1 under each reason for the chain's verdict.", ["code", "level"], (facts) =>
    verdictOf(facts).reasons.map(({ code, level }) => [1, { code, level }]),
  );
  perChain(
    "state",
    "1 under the chain's state, and its problem if any.",
    ["state", "problem"],
    ({ state, problem }) => [1, { state, problem: problem?.code ?? "" }],
  );
  perChain("settlement", "1 under the layer that settles.", ["settlement"], ({ settlement }) => [1, { settlement }]);
  perChain(
    "waiting",
    "1 under what the first waiting batch waits for.",
    ["reason"],
    ({ waitingFor }) => waitingFor && [1, { reason: waitingFor }],
  );
  perChain("move_needs_action", "1 while a move or a checkpoint waits for somebody to act.", [], (status, { now }) => [
    Number(needsAction(status, now)),
  ]);
  perChain("invalid_batch", "1 while the sequencer has yet to replace an invalid batch.", [], (_, { invalid }) => [
    Number(invalid !== undefined),
  ]);
  perChain("lag_blocks", "Blocks between L1's head and the last one read.", [], (_, { lag = 0 }) => [lag]);
  perChain("head_age_seconds", "Age of the newest L1 block that a node has shown.", [], ({ networks }, { now }) => [
    headAge(networks[0] ?? {}, now),
  ]);
  perChain("backlog_operations", "Operations that have not executed.", [], (_, facts) =>
    isBacklogKnown(facts) ? [backlogOf(facts)] : undefined,
  );
  perChain("oldest_pending_age_seconds", "Age of the oldest pending operation.", [], (_, facts) =>
    isBacklogKnown(facts) ? [oldestWait(facts)] : undefined,
  );
  perChain("backlog_batches", "Batches that were put and have not executed.", [], (status) => [
    status.nextBatch - status.lastBatch - 1,
  ]);
  perChain("executed_operations", "Operations that have executed.", [], (status) => [status.firstUnexecuted]);

  const overHatches = (name: string, help: string, measure: (hatches: HatchStatus[]) => number): void =>
    perChain(name, help, [], ({ hatches = [] }) => [measure(hatches)]);
  overHatches("hatch_open", "1 while anyone may execute through the escape hatch.", (all) =>
    Number(all.some(({ open }) => open)),
  );
  overHatches(
    "hatch_quota",
    "The operations that a call through the open hatch must take now, or 0.",
    (all) => all.find(({ open }) => open)?.quota ?? 0,
  );
  overHatches("hatch_reports", "Reports of pending operations.", (all) =>
    all.reduce((sum, { reports }) => sum + reports, 0),
  );
  overHatches("hatch_deadline_timestamp_seconds", "When the hatch can open if nothing executes, or +Inf.", (all) =>
    Math.min(...all.flatMap(({ deadlines }) => deadlines.map(({ opensAt }) => opensAt))),
  );
  overHatches("hatch_needed_operations_per_hour", "The rate that meets every deadline; +Inf if none does.", (all) =>
    Math.max(0, ...all.map(({ operationsPerHour = Number.POSITIVE_INFINITY }) => operationsPerHour)),
  );
  overHatches("hatch_unread", "1 while the escape hatch cannot be read.", (all) =>
    Number(all.some(({ problem }) => problem)),
  );

  metrics.gauge("store_up", "1 while the database can be read and written.", [], async function collect() {
    this.set(Number((await scrape()).storeUp));
  });
  metrics.gauge("tree_cache_bytes", "Memory held by trees.", [], function collect() {
    this.set(trees.byteLength);
  });
}

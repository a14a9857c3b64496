import { type HatchStatus, verdictLevels } from "@priority-tree/client";
import type { Lease } from "../chain/lease.ts";
import type { TreeCache } from "../chain/tree-cache.ts";
import { needsAction } from "../decisions/delivery.ts";
import { backlogOf, type Evidence, headAge, oldestWait, type Surroundings } from "../decisions/verdict/evidence.ts";
import { verdictOf } from "../decisions/verdict/verdict.ts";
import type { Metrics } from "../metrics.ts";
import { readEvidence } from "../queries/chain-status.ts";
import type { Store } from "../store/store.ts";

type Sample = [value: number, labels?: Record<string, string>];

export interface Scrape {
  chains: Evidence[];
  /** The store gave them all, and takes writes. */
  storeUp: boolean;
}

/** Each prover reports the chains whose lease it holds, so a sum over provers counts each chain once. */
export async function readLeased(
  leases: ReadonlyMap<number, Lease>,
  surroundingsOf: (chain: number) => Surroundings,
  store: Store,
): Promise<Scrape> {
  const chains: Evidence[] = [];
  try {
    for (const { chain } of leases.values())
      chains.push(await chain.peek((reading) => readEvidence(chain, reading, surroundingsOf(chain.id))));
  } catch {
    // The other metrics matter most when the store is down.
    return { chains, storeUp: false };
  }
  return { chains, storeUp: !store.failure && chains.every(({ status }) => status.problem?.code !== "store_failure") };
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
  const manyPerChain = (name: string, help: string, labels: string[], samples: (of: Evidence) => Sample[]): void => {
    metrics.gauge(name, help, ["chain", ...labels], async function collect() {
      const { chains } = await scrape();
      this.reset();
      for (const evidence of chains)
        for (const [value, more] of samples(evidence)) this.set({ chain: evidence.status.l2ChainId, ...more }, value);
    });
  };
  const perChain = (
    name: string,
    help: string,
    labels: string[],
    sample: (status: Evidence["status"], evidence: Evidence) => Sample | undefined,
  ): void =>
    manyPerChain(name, help, labels, (evidence) =>
      [sample(evidence.status, evidence)].filter((it) => it !== undefined),
    );

  manyPerChain(
    "verdict",
    "1 under the level of the chain's verdict, and 0 under the others.",
    ["level"],
    (evidence) => {
      const verdict = verdictOf(evidence);
      return verdictLevels.map((level) => [Number(level === verdict.level), { level }]);
    },
  );
  manyPerChain("verdict_reason", "1 under each reason for the chain's verdict.", ["code", "level"], (evidence) =>
    verdictOf(evidence).reasons.map(({ code, level }) => [1, { code, level }]),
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
  perChain("invalid_batch", "1 while the sequencer has yet to make good an invalid batch.", [], (_, { invalid }) => [
    Number(invalid !== undefined),
  ]);
  perChain("lag_blocks", "Blocks between L1's head and the last one read.", [], (_, { lag = 0 }) => [lag]);
  perChain("head_age_seconds", "Age of the newest L1 block that a node has shown.", [], ({ networks }, { now }) => [
    headAge(networks[0] ?? {}, now),
  ]);
  // What is pending for a chain that settles where we do not look is not known.
  perChain("backlog_operations", "Operations that have not executed.", [], (_, evidence) =>
    evidence.settlesElsewhere ? undefined : [backlogOf(evidence)],
  );
  perChain("oldest_pending_age_seconds", "Age of the oldest pending operation.", [], (_, evidence) =>
    evidence.settlesElsewhere ? undefined : [oldestWait(evidence)],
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

import type { ChainStatus, HatchStatus } from "@priority-tree/client";
import { type Network, unixTime } from "@priority-tree/rpc";
import type { Lease } from "../chain/lease.ts";
import type { TreeCache } from "../chain/tree-cache.ts";
import type { Metrics } from "../metrics.ts";
import { readChainStatus } from "../queries/chain-status.ts";
import type { Store } from "../store/store.ts";

type Sample = [value: number, labels?: Record<string, string>];

/** Each prover reports the chains whose lease it holds, so a sum over provers counts each chain once. */
export function addChainGauges(
  metrics: Metrics,
  leases: ReadonlyMap<number, Lease>,
  trees: TreeCache,
  l1: Network,
  store: Store,
): void {
  // All gauges of one scrape share one reading of the store.
  let reading: Promise<Map<Lease, ChainStatus>> | undefined;
  const readAll = async (): Promise<Map<Lease, ChainStatus>> => {
    const statuses = new Map<Lease, ChainStatus>();
    try {
      for (const lease of leases.values())
        statuses.set(lease, await lease.chain.peek((it) => readChainStatus(lease.chain, it)));
    } catch {
      // The other metrics matter most when the store is down; `store_up` tells that it is.
    }
    return statuses;
  };
  const statuses = (): Promise<Map<Lease, ChainStatus>> => {
    reading ??= readAll().finally(() => {
      reading = undefined;
    });
    return reading;
  };
  const perChain = (
    name: string,
    help: string,
    labels: string[],
    sample: (status: ChainStatus, lease: Lease) => Sample | undefined,
  ): void => {
    metrics.gauge(name, help, ["chain", ...labels], async function collect() {
      const all = await statuses();
      this.reset();
      for (const [lease, status] of all) {
        const [value, more] = sample(status, lease) ?? [];
        if (value !== undefined) this.set({ chain: status.l2ChainId, ...more }, value);
      }
    });
  };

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
  perChain("lag_blocks", "Blocks between L1's head and the last one read.", [], (status, { readThrough }) => [
    Math.max(0, (l1.view?.head.number ?? 0) - Math.max(status.blockNumber, readThrough.l1)),
  ]);
  perChain("head_age_seconds", "Age of the newest L1 block that a node has shown.", [], () => [
    ageOf(l1.view?.head.timestamp),
  ]);
  // What is pending for a chain that settles where we do not look is not known.
  perChain("backlog_operations", "Operations that have not executed.", [], (status, { record }) =>
    record.l1.settlesElsewhere ? undefined : [Math.max(0, status.totalOperations - status.firstUnexecuted)],
  );
  perChain("oldest_pending_age_seconds", "Age of the oldest pending operation.", [], (status, { record }) =>
    record.l1.settlesElsewhere ? undefined : [ageOf(status.oldestPendingAt)],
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
    const all = await statuses();
    this.set(
      Number(!store.failure && all.size >= leases.size && [...all.keys()].every(({ chain }) => !chain.storeFailure)),
    );
  });
  metrics.gauge("tree_cache_bytes", "Memory held by trees.", [], function collect() {
    this.set(trees.byteLength);
  });
}

function ageOf(time: number | undefined): number {
  return time === undefined ? 0 : Math.max(0, unixTime() - time);
}

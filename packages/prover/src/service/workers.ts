import type { Network } from "@priority-tree/rpc";
import { realClock } from "@priority-tree/rpc";
import type { Signer } from "@priority-tree/sender";
import PQueue from "p-queue";
import { type Address, zeroAddress } from "viem";
import { gatewayAdapter } from "../adapters/inbox.ts";
import type { Lease } from "../chain/lease.ts";
import type { Funds } from "../decisions/funds.ts";
import { stayOf } from "../decisions/progress.ts";
import type { Metrics } from "../metrics.ts";
import type { ChainOptions, ProverSettings } from "../options.ts";
import { attemptStore } from "../store/attempts.ts";
import type { Store } from "../store/store.ts";
import { batchStore } from "../submitter/batch-store.ts";
import { jobsOf } from "../submitter/jobs.ts";
import { Scheduler } from "../submitter/scheduler.ts";
import { inboxVerifier } from "../submitter/verifier.ts";
import type { FollowerOptions } from "../watcher/follower.ts";
import { Follower } from "../watcher/follower.ts";
import { watchDoubts } from "../watcher/gateway/doubts.ts";
import type { Networks } from "./networks.ts";

interface WorkerParts {
  settings: ProverSettings;
  networks: Networks;
  store: Store;
  metrics: Metrics;
  signal: AbortSignal;
}

/** Starts a leased chain's watchers and jobs. They end with the lease. */
export class Workers {
  readonly #parts: WorkerParts;
  readonly #catchUps: PQueue;
  readonly #schedulers = new Map<Network, Map<string, Scheduler>>();

  constructor(parts: WorkerParts) {
    this.#parts = parts;
    this.#catchUps = new PQueue({ concurrency: parts.settings.concurrency });
  }

  start(lease: Lease, options: ChainOptions): void {
    const { settings, networks, metrics } = this.#parts;
    const { address, fromBlock, otherL2ChainIds } = options;
    const { id, adapter } = lease.chain;
    const [l1, gateway] = [networks.l1, networks.gateway(options.gatewayRpcUrls)];
    const { fullHistory, prune } = settings;
    const following = { metrics, catchUps: this.#catchUps, fullHistory, prune, fromBlock, l1, gateway };
    metrics.startCounting(id, gateway ? ["l1", "gateway"] : ["l1"]);
    const source = { network: l1, address, adapter, origin: lease.record.origin, otherL2ChainIds };
    new Follower(lease, source, following).start(lease.signal);
    if (gateway) followGateway(lease, gateway, following);
    if (!adapter.encodeExecution) return;

    const parts = { batches: batchStore(lease), verifier: inboxVerifier, clock: realClock };
    for (const job of jobsOf(lease, { l1, gateway }, options, parts)) this.#scheduler(job.network, job.signer).add(job);
  }

  /** Undefined until the key has had a job on this network. */
  fundsOf(network: Network, address: Address): Funds | undefined {
    return this.#schedulers.get(network)?.get(address)?.monitor.funds;
  }

  #scheduler(network: Network, signer: Signer): Scheduler {
    const { settings, store, metrics, signal } = this.#parts;
    const address = signer.address.toLowerCase() as Address;
    const known = this.#schedulers.get(network)?.get(address);
    if (known) return known;
    const attempts = attemptStore(store, () => ({ network: `${network.layer}:${network.chainId}`, signer: address }));
    const scheduler = new Scheduler({ network, signer, store: attempts, metrics, settings, signal, clock: realClock });
    this.#schedulers.set(network, (this.#schedulers.get(network) ?? new Map()).set(address, scheduler));
    return scheduler;
  }
}

/** Follows whichever inbox L1 names on this network. The admin can set or change it while the prover runs. */
function followGateway(lease: Lease, network: Network, options: FollowerOptions): void {
  const adapter = gatewayAdapter(() => stayOf(lease.record));
  let current: { address: string; ending: AbortController } | undefined;
  lease.signal.addEventListener("abort", () => current?.ending.abort());
  network.onPoll(() => {
    const link = lease.record.l1.move?.link;
    const stored = lease.record.gateway?.address === link?.inbox;
    // A Gateway that is down is followed all the same if we know it, so that its trouble shows.
    const here = link?.chainId === network.chainId || (network.chainId === 0 && stored);
    const address = link && here && link.inbox !== zeroAddress ? link.inbox : undefined;
    if (address === current?.address) return;
    current?.ending.abort();
    current = address && { address, ending: new AbortController() };
    if (!address || !current) return;
    watchDoubts(lease, network, current.ending.signal);
    new Follower(lease, { network, address, adapter, origin: lease.record.origin }, options).start(
      current.ending.signal,
    );
  }, lease.signal);
}

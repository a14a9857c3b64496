import { setMaxListeners } from "node:events";
import type { Network } from "@priority-tree/rpc";
import { asProverError, Backoff, pause, rpcErrorIn, unixTime } from "@priority-tree/rpc";
import PQueue from "p-queue";
import { createApp } from "../api/app.ts";
import type { LastCommitmentOf } from "../api/batch-routes.ts";
import { ApiServer } from "../api/server.ts";
import { Chain } from "../chain/chain.ts";
import { TreeCache } from "../chain/tree-cache.ts";
import { checkTimes } from "../check-options.ts";
import type { ProcessFacts } from "../decisions/verdict/facts.ts";
import { Metrics } from "../metrics.ts";
import { type ProverOptions, type ProverSettings, withDefaults } from "../options.ts";
import { nameOutage } from "../store/outage.ts";
import { Store } from "../store/store.ts";
import { addChainGauges, readLeased } from "./chain-gauges.ts";
import { explainByStore, type Identified, identifyChains } from "./identify.ts";
import { readLastCommitment } from "./last-commitment.ts";
import { LeaseKeeper } from "./lease-keeper.ts";
import { Networks } from "./networks.ts";
import { checkGateway, checkSigners } from "./preflight.ts";
import { processFactsOf } from "./process-facts.ts";
import { registerChains } from "./registration.ts";
import { logNetwork } from "./start-log.ts";
import { Workers } from "./workers.ts";

export interface Prover {
  /** Where the API and the explorer are served. */
  url: string;
  /** Ends all work within a few seconds. Nothing is lost if the process dies instead. */
  stop(): Promise<void>;
}

/** Each part of a stop gets this long, so that a database that hangs cannot hold the process. */
const STOP_PART_MS = 1200;
const START_TRIES = 4;

/**
 * Starts watching, proving and, for chains with a signer, executing. It resolves once the API listens, which may be
 * before the chains are caught up: `GET /ready` tells.
 *
 * @throws ProverError if a setting is wrong, or a node or the database is down.
 */
export async function startProver(options: ProverOptions): Promise<Prover> {
  const settings = withDefaults(options);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const cleanups: (() => unknown)[] = [];
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    stopping.abort();
    stopped ??= runBackwards(cleanups);
    return stopped;
  };
  try {
    return { url: await assemble(settings, stopping.signal, cleanups), stop };
  } catch (error) {
    await stop();
    throw asProverError(error);
  }
}

async function assemble(settings: ProverSettings, signal: AbortSignal, cleanups: (() => unknown)[]): Promise<string> {
  const metrics = new Metrics();
  const networks = new Networks(settings, metrics);
  signal.addEventListener("abort", () => {
    for (const network of networks.all) network.rpc.close();
  });
  const server = await ApiServer.listen(settings);
  signal.addEventListener("abort", () => cleanups.push(() => server.close()));
  const identified = await examineChains(networks, settings, signal).catch(async (error) => {
    throw await explainByStore(error, networks.l1, settings.db);
  });

  const store = await Store.open(settings.db, { logger: settings.logger });
  cleanups.push(() => store.close());
  const failStart = (error: unknown): Promise<never> => Promise.reject(nameOutage(store.label, error));
  await registerChains(store, identified).catch(failStart);

  for (const network of networks.all) logNetwork(network, settings);

  const { cacheBytes, concurrency, logger, leaseTimeout } = settings;
  const { l1 } = networks;
  const [trees, tasks] = [new TreeCache(cacheBytes), new PQueue({ concurrency })];
  const chains = new Map<number, Chain>();
  for (const [id, { options, adapter }] of identified) {
    const means = { signs: Boolean(options.signer), followsGateway: Boolean(networks.gateway(options.gatewayRpcUrls)) };
    chains.set(
      id,
      new Chain({ id, adapter, ...means, permissionless: options.permissionless, store, trees, tasks, logger }),
    );
  }

  const workers = new Workers({ settings, networks, store, metrics, signal });
  const keeper = new LeaseKeeper(chains, { store, l1, logger, leaseTimeout }, (lease) =>
    workers.start(lease, (identified.get(lease.chain.id) as Identified).options),
  );
  cleanups.push(() => keeper.resign());
  await keeper.start(signal).catch(failStart);
  const parts = { settings, networks, workers, startedAt: unixTime() };
  const processFacts = (id: number): ProcessFacts =>
    processFactsOf(parts, chains.get(id) as Chain, identified.get(id) as Identified, keeper.leases.get(id));
  addChainGauges(metrics, () => readLeased(keeper.leases, processFacts, store), trees);
  for (const network of networks.all) void network.run(signal);
  const l1Time = (): number => l1.view?.head.timestamp ?? 0;
  const lastCommitmentOf: LastCommitmentOf = (id, record) =>
    readLastCommitment(networks, identified.get(id) as Identified, record);
  const servers = {
    nodeAt: (origin: string) => networks.nodeAt(origin),
    database: store.shared ? store.label : undefined,
  };
  server.serve(createApp({ ...settings, chains, store, metrics, l1Time, processFacts, lastCommitmentOf, servers }));
  return server.url;
}

/** A node's hiccup should not fail the start, so these checks get a few quick tries. */
async function examineChains(
  networks: Networks,
  settings: ProverSettings,
  signal: AbortSignal,
): Promise<Map<number, Identified>> {
  const { l1 } = networks;
  for (const backoff = new Backoff(100); ; await pause(backoff.fail(), signal)) {
    try {
      await l1.poll();
      if (!l1.development) checkTimes(settings, "other");
      const identified = await identifyChains(l1, settings.chains);
      const chains = [...identified.values()];
      await checkSigners(l1, chains, settings.logger);
      const byGateway = new Map<Network, Identified[]>();
      for (const chain of chains) {
        const gateway = networks.gateway(chain.options.gatewayRpcUrls);
        if (gateway) byGateway.set(gateway, [...(byGateway.get(gateway) ?? []), chain]);
      }
      await Promise.all([...byGateway].map(([gateway, hosted]) => checkGateway(gateway, hosted, settings)));
      return identified;
    } catch (error) {
      if (!rpcErrorIn(error)?.temporary || backoff.failures + 1 >= START_TRIES || backoff.lasted > settings.rpcTimeout)
        throw error;
    }
  }
}

async function runBackwards(cleanups: (() => unknown)[]): Promise<void> {
  for (const cleanup of cleanups.toReversed()) {
    const done = new AbortController();
    await Promise.race([Promise.resolve(cleanup()).catch(() => {}), pause(STOP_PART_MS, done.signal)]);
    done.abort();
  }
}

import type { LayerName, NetworkOptions } from "@priority-tree/rpc";
import { Network, NODE_STATES } from "@priority-tree/rpc";
import type { Metrics } from "../metrics.ts";
import type { ProverSettings } from "../options.ts";

/** One network for each list of URLs, however many chains name it. */
export class Networks {
  readonly l1: Network;
  readonly #gateways = new Map<string, Network>();
  readonly #options: NetworkOptions;
  readonly #switches: Metrics["nodeSwitches"];

  constructor(settings: ProverSettings, metrics: Metrics) {
    const { rpcCalls, rpcErrors } = metrics;
    this.#switches = metrics.nodeSwitches;
    this.#options = {
      ...settings,
      onCall(method, reason) {
        rpcCalls.inc({ method });
        if (reason && reason !== "reverted") rpcErrors.inc({ method, reason });
      },
    };
    this.l1 = this.#open("l1", settings.rpcUrls);
    addNetworkGauges(metrics, () => this.all.filter(({ chainId }) => chainId !== 0));
  }

  get all(): Network[] {
    return [this.l1, ...this.#gateways.values()];
  }

  gateway(urls: string[] | undefined): Network | undefined {
    if (!urls?.length) return undefined;
    const key = JSON.stringify(urls);
    const network = this.#gateways.get(key) ?? this.#open("gateway", urls);
    this.#gateways.set(key, network);
    return network;
  }

  #open(layer: LayerName, urls: string[]): Network {
    this.#switches.inc({ layer }, 0);
    return new Network(layer, urls, { ...this.#options, onSwitch: () => this.#switches.inc({ layer }) });
  }
}

function addNetworkGauges(metrics: Metrics, networks: () => Network[]): void {
  // Nodes go by their place in the list, from 1, since even a host's name may be a secret.
  metrics.gauge(
    "node_status",
    "1 under each node's status, and 0 under the others.",
    ["network", "node", "status"],
    function collect() {
      for (const { chainId: network, rpc } of networks())
        for (const [at, state] of rpc.roster.states.entries())
          for (const status of NODE_STATES) this.set({ network, node: at + 1, status }, Number(status === state));
    },
  );
  metrics.gauge("finality_lag_blocks", "Blocks between the head and the final block.", ["network"], function collect() {
    for (const { chainId: network, view } of networks())
      if (view) this.set({ network }, view.head.number - (view.finalized?.number ?? -1));
  });
  metrics.gauge(
    "finality_stalled",
    "1 while the head goes on and no block becomes final.",
    ["network"],
    function collect() {
      for (const { chainId: network, view } of networks())
        this.set({ network }, Number(view?.finalityStalled ?? false));
    },
  );
}

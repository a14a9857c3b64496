import type { LayerName, NetworkOptions } from "@priority-tree/rpc";
import { LAYERS, Network } from "@priority-tree/rpc";
import type { Metrics } from "../metrics.ts";
import type { ProverSettings } from "../options.ts";
import { addNetworkGauges } from "./network-gauges.ts";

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

  /** Such as "node 2 of L1". Of several nodes with one origin, it is the one in use. */
  nodeAt(origin: string): string | undefined {
    for (const { layer, rpc } of this.all) {
      const at = rpc.label === origin ? rpc.current : rpc.nodePool.nodes.findIndex(({ label }) => label === origin);
      if (at >= 0) return `node ${at + 1} of ${LAYERS[layer].name}`;
    }
    return undefined;
  }

  #open(layer: LayerName, urls: string[]): Network {
    this.#switches.inc({ layer }, 0);
    return new Network(layer, urls, { ...this.#options, onSwitch: () => this.#switches.inc({ layer }) });
  }
}

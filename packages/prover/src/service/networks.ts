import type { NetworkOptions } from "@priority-tree/rpc";
import { Network } from "@priority-tree/rpc";
import type { Metrics } from "../metrics.ts";
import type { ProverSettings } from "../options.ts";

/** One network for each list of URLs, however many chains name it. */
export class Networks {
  readonly l1: Network;
  readonly #gateways = new Map<string, Network>();
  readonly #options: NetworkOptions;

  constructor(settings: ProverSettings, { rpcCalls, rpcErrors }: Metrics) {
    this.#options = {
      ...settings,
      onCall(method, reason) {
        rpcCalls.inc({ method });
        if (reason && reason !== "reverted") rpcErrors.inc({ method, reason });
      },
    };
    this.l1 = new Network("l1", settings.rpcUrls, this.#options);
  }

  get all(): Network[] {
    return [this.l1, ...this.#gateways.values()];
  }

  gateway(urls: string[] | undefined): Network | undefined {
    if (!urls?.length) return undefined;
    const key = JSON.stringify(urls);
    const network = this.#gateways.get(key) ?? new Network("gateway", urls, this.#options);
    this.#gateways.set(key, network);
    return network;
  }
}

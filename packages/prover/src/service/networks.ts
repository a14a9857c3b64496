import type { Settings } from "../options.ts";
import { Network } from "../rpc/network.ts";
import { Rpc } from "../rpc/rpc.ts";
import type { Metrics } from "./metrics.ts";

/** One network for each list of URLs, however many chains name it. */
export class Networks {
  readonly l1: Network;
  readonly #gateways = new Map<string, Network>();
  readonly #settings: Settings;
  readonly #metrics: Metrics;

  constructor(settings: Settings, metrics: Metrics) {
    this.#settings = settings;
    this.#metrics = metrics;
    this.l1 = new Network(this.#rpc(settings.rpcUrls), settings);
  }

  get all(): Network[] {
    return [this.l1, ...this.#gateways.values()];
  }

  gateway(urls: string[] | undefined): Network | undefined {
    if (!urls?.length) return undefined;
    const key = JSON.stringify(urls);
    // Nothing on a Gateway waits for confirmations: its executions are either seen or final.
    // A depth chosen for L1 may be seconds on a Gateway, so there the tag comes first.
    const settings = { ...this.#settings, confirmations: 0, prefersTag: true };
    const network = this.#gateways.get(key) ?? new Network(this.#rpc(urls), settings);
    this.#gateways.set(key, network);
    return network;
  }

  #rpc(urls: string[]): Rpc {
    const { rpcCalls, rpcErrors } = this.#metrics;
    return new Rpc(urls, {
      timeout: this.#settings.rpcTimeout,
      onCall(method, reason) {
        rpcCalls.inc({ method });
        if (reason && reason !== "reverted") rpcErrors.inc({ method, reason });
      },
    });
  }
}

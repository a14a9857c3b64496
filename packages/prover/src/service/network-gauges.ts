import { type Network, NODE_STATES } from "@priority-tree/rpc";
import type { Metrics } from "../metrics.ts";

/** `networks` gives those whose chain id is known. */
export function addNetworkGauges(metrics: Metrics, networks: () => Network[]): void {
  // Nodes go by their place in the list, from 1, since even a host's name may be a secret.
  metrics.gauge(
    "node_status",
    "1 under each node's status, and 0 under the others.",
    ["network", "node", "status"],
    function collect() {
      for (const { chainId: network, rpc } of networks())
        for (const [at, state] of rpc.nodePool.states.entries())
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

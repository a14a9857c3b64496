// The real choice among nodes, over modelled ones.
import { describe, Network, ProverError, RpcError } from "@priority-tree/rpc";
import { classifyRefusal } from "../../packages/rpc/src/nodes/refusal.ts";

/** `ask(node, call)` gives a node's reply. Nothing runs by itself: `look` reads the head, and `beat` tells the listeners. */
export function modelledNetwork(layer, nodes, ask) {
  const urls = Array.from({ length: nodes }, (_, node) => `http://127.0.0.1:${node + 1}`);
  const network = new Network(layer, urls);
  for (const [node, { endpoint }] of network.rpc.nodePool.nodes.entries()) {
    endpoint.request = async (method, params) => {
      const { result, error, silence } = ask(node, { method, params });
      if (silence) throw new RpcError("The node is silent.", "unreachable");
      if (error) throw new RpcError(error, classifyRefusal(error));
      return result;
    };
  }
  network.rpc.patiently = (calls) => calls();
  const listeners = [];
  return Object.assign(network, {
    onPoll: (listener, signal) => listeners.push(() => signal.aborted || listener()),
    beat() {
      for (const listener of listeners) listener();
    },
    async look() {
      const node = network.rpc.current;
      network.failure = await network.poll().catch((error) => {
        if (!(error instanceof ProverError)) throw error;
        network.rpc.nodePool.complain(node, describe(error));
        return error;
      });
    },
  });
}

import type { Network, View } from "@priority-tree/rpc";
import { isOutage, RpcError, rpcErrorIn } from "@priority-tree/rpc";
import { type Address, type Hex, numberToHex } from "viem";
import { type Call, gasLimit } from "./gas.ts";

/** Nodes take 131,072 bytes for a whole transaction, of which the rest needs under 200. */
const MOST_CALLDATA_BYTES = 130_800;

export type Estimate = { gas: bigint; failure?: undefined } | { failure: string; cause?: RpcError };

/** The gas limit for the call, or why it would fail. A node's own trouble throws. */
export async function estimate({ rpc, view, layer }: Network, from: Address, call: Call): Promise<Estimate> {
  const { to, data, value } = call;
  const bytes = data.length / 2 - 1;
  if (bytes > MOST_CALLDATA_BYTES) return { failure: `${bytes} bytes are more than a transaction holds` };
  try {
    const request = { from, to, data, value: numberToHex(value) };
    const { gasLimit: blockLimit, isAmsterdam } = (view as View).head;
    const needed = await rpc.ask(async (node) => {
      const gas = BigInt(await node.request<Hex>("eth_estimateGas", [request, "latest"]));
      if (gas <= blockLimit) return gas;
      const details = `${gas} gas is more than the ${blockLimit} that a block holds`;
      throw new RpcError(`By the estimate of the node at ${node.label}, ${details}.`, "unfamiliar", { details });
    });
    // A Gateway keeps its own rules.
    return { gas: gasLimit(needed, call, { blockLimit, awaitsAmsterdam: layer === "l1" && !isAmsterdam }) };
  } catch (error) {
    const cause = rpcErrorIn(error);
    if (!cause || isOutage(cause)) throw error;
    // Nodes have many words for too much gas or data, so any refusal that is no outage counts against the call.
    return { failure: cause.details, cause };
  }
}

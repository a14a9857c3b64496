import { depthPolicy, LAYERS, type Network } from "@priority-tree/rpc";
import type { ProverSettings } from "../options.ts";

/** Says which nodes a network has and which depths it waits for, since a default that follows the node can surprise. */
export function logNetwork({ layer, rpc, chainId, development }: Network, settings: ProverSettings): void {
  const { confirmations, finalityDepth, usesTag } = depthPolicy(layer, development, settings);
  const others = rpc.nodePool.nodes.filter((node) => node !== rpc.nodePool.inUse).map(({ label }) => label);
  const chain = chainId === 0 ? "not reached yet" : `chain ${chainId}${development ? ", a development chain" : ""}`;
  const depth = typeof confirmations === "number" ? `a depth of ${confirmations}` : `the ${confirmations} block`;
  const origin = settings.confirmations === undefined ? "the default on such a chain" : "as set";
  const finality = [
    usesTag && "the node's finalized tag",
    finalityDepth !== undefined && `a depth of ${finalityDepth}`,
  ];
  const sentences = [
    `Reading ${LAYERS[layer].name} (${chain}) from the node at ${rpc.label}.`,
    others.length > 0 && `Standing by: ${others.join(", ")}.`,
    layer === "l1" && `Operations are confirmed at ${depth} (${origin}).`,
    `Blocks are final by ${finality.filter(Boolean).join(", or else ")}.`,
  ];
  settings.logger.info({ network: chainId }, sentences.filter(Boolean).join(" "));
}

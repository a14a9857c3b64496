export type LayerName = "l1" | "gateway";

/** What people call each layer, and the option that names its nodes. */
export const LAYERS: Record<LayerName, { name: string; option: string }> = {
  l1: { name: "L1", option: "rpcUrls" },
  gateway: { name: "the Gateway", option: "gatewayRpcUrls" },
};

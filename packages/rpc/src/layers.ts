export type LayerName = "l1" | "gateway";

/** What people call each layer, and the flag that names its nodes. */
export const LAYERS: Record<LayerName, { name: string; flag: string }> = {
  l1: { name: "L1", flag: "--rpc-url" },
  gateway: { name: "the Gateway", flag: "--gateway-rpc-url" },
};

import { optionName } from "./option-names.ts";

export type LayerName = "l1" | "gateway";

/** What people call each layer, and the option that names its nodes. */
export const LAYERS: Record<LayerName, { name: string; readonly flag: string }> = {
  l1: {
    name: "L1",
    get flag() {
      return optionName("rpcUrls");
    },
  },
  gateway: {
    name: "the Gateway",
    get flag() {
      return optionName("gatewayRpcUrls");
    },
  },
};

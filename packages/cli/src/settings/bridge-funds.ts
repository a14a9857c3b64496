// For commands that could cost a bridge its funds.
import type { BridgeChoices } from "@priority-tree/protocol";
import type { Address } from "viem";
import { connectL2 } from "../nodes.ts";
import type { Context } from "./define.ts";
import type { Setting, Values } from "./setting.ts";
import { l2RpcUrl } from "./shared.ts";
import * as parse from "./values.ts";

export const abandonBridge = {
  about: "go on although this bridge on L1 can lose its funds by it; all looks for none",
  value: "address",
  parse: (text: string): Address | "all" => (text === "all" ? text : parse.address(text)),
  many: true,
} as const satisfies Setting;

/** For a step after which a bridge pays against a commitment that no verifier has seen. */
export const commitmentChecks = {
  l2RpcUrl: { ...l2RpcUrl, about: "a node of L2, to confirm an unproven commitment once a bridge is in use" },
  abandonBridge,
} as const;

export function bridgeChoicesOf(values: Partial<Values<typeof commitmentChecks>>, { output }: Context): BridgeChoices {
  const urls = values.l2RpcUrl;
  return { abandonBridge: values.abandonBridge, openL2: urls && (() => connectL2(urls)), say: output.progress };
}

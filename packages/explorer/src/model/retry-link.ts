import { type ChainStatus, contractBehind, l2BridgeAbi, type OperationRecord } from "@priority-tree/client";
import { getAbiItem, toFunctionSelector } from "viem";
import { rescueLink } from "./forcing.ts";
import { readAddress } from "./typed-input.ts";

const DEPOSITS = (["finalizeDeposit", "finalizeTokenDeposit"] as const).map((name) =>
  toFunctionSelector(getAbiItem({ abi: l2BridgeAbi, name })),
);

/** For what looks like a deposit of our bridge, whose alias is then its sender. The rescue page checks that it is one. */
export function retryLink(
  chain: Pick<ChainStatus, "l1ChainId" | "address">,
  operation: Pick<OperationRecord, "index" | "transactionHash" | "sender" | "data">,
): string | undefined {
  const sender = readAddress(operation.sender ?? "");
  if (!sender || !DEPOSITS.some((selector) => operation.data?.startsWith(selector))) return undefined;
  return rescueLink(chain, operation, { bridge: contractBehind(sender), panel: "retry" });
}

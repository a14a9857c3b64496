import { provenMessengerAbi as abi } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import type { Address } from "viem";
import { ifAnswered, readLatest } from "../../contracts/open.ts";

/** What a proven messenger's constructor took. Undefined if the contract does not answer as one. */
export function readMessengerArguments(
  network: Network,
  address: Address,
): Promise<[anchor: Address, twinChainId: bigint, twin: Address] | undefined> {
  const read = readLatest({ network, address });
  return ifAnswered(
    Promise.all([
      read({ abi, functionName: "anchor" }),
      read({ abi, functionName: "twinChainId" }),
      read({ abi, functionName: "twin" }),
    ]),
  );
}

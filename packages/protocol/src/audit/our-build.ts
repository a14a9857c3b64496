import type { Network } from "@priority-tree/rpc";
import type { Address, Hex } from "viem";
import { ifAnswered } from "../contracts/open.ts";

/** The compiler ends the code with a hash of the sources' paths, which differs from project to project. */
const withoutMetadata = (code: Hex | undefined): string | undefined =>
  code?.replace(/(?<=a2646970667358221220)[0-9a-f]{64}/, "");

/** Whether a contract's code is what this creation code deploys. False too if the node will not run that. */
export async function isBuiltFrom(network: Network, address: Address, creationCode: Hex): Promise<boolean> {
  // Run as a call, the creation code returns the code that it would deploy.
  const ours = await ifAnswered(network.client.call({ data: creationCode }));
  return withoutMetadata(ours?.data) === withoutMetadata(await network.client.getCode({ address }));
}

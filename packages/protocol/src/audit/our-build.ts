import type { Network } from "@priority-tree/rpc";
import type { Address, Hex } from "viem";
import { ifAnswered } from "../contracts/open.ts";

/** The compiler ends the code with a hash of the sources' paths, which differs from project to project. */
const withoutMetadata = (code: Hex | undefined): string | undefined =>
  code?.replace(/(?<=a2646970667358221220)[0-9a-f]{64}/, "");

/**
 * Whether a contract's code is what this creation code deploys. False too if the node will not run that.
 * `child` is a contract that the constructor made: the code holds its address, which differs with each deployment.
 */
export async function isBuiltFrom(
  network: Network,
  address: Address,
  creationCode: Hex,
  child?: Address,
): Promise<boolean> {
  // Run as a call, the creation code returns the code that it would deploy.
  const ours = withoutMetadata((await ifAnswered(network.client.call({ data: creationCode })))?.data);
  const theirs = withoutMetadata(await network.client.getCode({ address }));
  if (ours === undefined || theirs === undefined) return false;
  if (!child) return ours === theirs;
  const digits = child.slice(2).toLowerCase();
  return ours === theirs.replaceAll(digits, (_, at: number) => ours.slice(at, at + digits.length));
}

// Which question a verifier answers, and whether a deployed inbox or hatch can ask it.
import { priorityInboxAbi, validityVerifierAbi } from "@priority-tree/client";
import { type Network, rpcErrorIn } from "@priority-tree/rpc";
import { type Address, encodeFunctionData, getAbiItem, type Hex, toFunctionSelector, zeroAddress } from "viem";
import { readLatest } from "./open.ts";
import { decodeRevert } from "./simulate.ts";

/** A "batch" verifier answers `isProven` to `executeBatches`, and a "validity" verifier `verify` to `proveAndExecute`. */
export type VerifierKind = "none" | "batch" | "validity";

/** The id of an interface with one function is that function's selector. */
const interfaceId = (name: "verify" | "supportsInterface"): Hex =>
  toFunctionSelector(getAbiItem({ abi: validityVerifierAbi, name }));

/** ERC-165 has every contract deny this, which tells it from one that says yes to anything. */
const NO_INTERFACE = "0xffffffff";

/** Undefined if the contract does not answer. Any trouble of the node throws. */
async function supportsInterface(network: Network, address: Address, id: Hex): Promise<boolean | undefined> {
  try {
    return await readLatest({ network, address })({
      abi: validityVerifierAbi,
      functionName: "supportsInterface",
      args: [id],
    });
  } catch (error) {
    const failure = rpcErrorIn(error);
    if (failure && failure.refusal !== "reverted") throw error;
    return undefined;
  }
}

/** By ERC-165. A hatch gives the kind of the verifier that it wraps, but one of release 2 always gives "batch". */
export async function readVerifierKind(network: Network, verifier: Address): Promise<VerifierKind> {
  if (verifier === zeroAddress) return "none";
  const supports = (id: Hex) => supportsInterface(network, verifier, id);
  const wantsProofs =
    (await supports(interfaceId("verify"))) &&
    (await supports(interfaceId("supportsInterface"))) &&
    (await supports(NO_INTERFACE)) === false;
  return wantsProofs ? "validity" : "batch";
}

/**
 * Whether an inbox, or an implementation for one, has `proveAndExecute`. Those of releases 1 and 2 do not. The code may
 * lie behind a proxy, so this makes a call that the function must refuse, and looks for its own error.
 */
export async function hasProveAndExecute(network: Network, inbox: Address): Promise<boolean> {
  const proof = { treeSize: 0n, leftPath: [], rightPath: [], itemHashes: [] };
  const call = { abi: priorityInboxAbi, functionName: "proveAndExecute", args: [[], proof, ["0x"]] } as const;
  try {
    await network.client.call({ to: inbox, data: encodeFunctionData(call) });
    return false;
  } catch (error) {
    const failure = rpcErrorIn(error);
    if (failure?.refusal !== "reverted") throw error;
    const { errorName } = decodeRevert(failure.data ?? "0x", priorityInboxAbi) ?? {};
    return errorName === "AccessControlUnauthorizedAccount" || errorName === "WrongValidityProofCount";
  }
}

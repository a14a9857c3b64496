// What an inbox's verifier makes of payloads. It is asked only once a simulation has failed.
import { priorityInboxAbi as abi, escapeHatchAbi, validityVerifierAbi } from "@priority-tree/client";
import { type Failure, OWN_ERRORS, readVerifierKind } from "@priority-tree/protocol";
import { isOutage, type Network, type View } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { BatchToExecute } from "../adapters/adapter.ts";
import { toTuple } from "../adapters/inbox.ts";
import { hatchOn } from "../decisions/hatch.ts";
import type { ChainRecord } from "../decisions/records.ts";

export const inboxVerifier = { wantsValidityProofs, findRefusedPayload };
export type Verifier = typeof inboxVerifier;

async function wantsValidityProofs(network: Network, record: ChainRecord): Promise<boolean> {
  const read = (network.view as View).read(record[network.layer]?.address as Address);
  return (await readVerifierKind(network, await read({ abi, functionName: "verifier" }))) === "validity";
}

/**
 * The batch at which the first refused payload of a failing run ends, if the verifier refuses one. The failure alone
 * cannot tell: a verifier's own revert names no batch, and looks like that of a hook.
 */
async function findRefusedPayload(
  network: Network,
  record: ChainRecord,
  batches: BatchToExecute[],
  { errorName }: Partial<Failure>,
): Promise<number | undefined> {
  const isOwn = OWN_ERRORS.some((error) => "name" in error && error.name === errorName);
  if (isOwn && errorName !== "ValidityProofRefused") return undefined;
  const view = network.view as View;
  const [inbox, hatch] = [view.read(record[network.layer]?.address as Address), hatchOn(record, network.layer)];
  const [lastBatch, lastCommitment, verifier] = await Promise.all([
    inbox({ abi, functionName: "lastBatch" }),
    inbox({ abi, functionName: "lastBatchCommitment" }),
    // An open hatch answers only its own calls, so the verifier behind it is asked.
    hatch
      ? view.read(hatch.address)({ abi: escapeHatchAbi, functionName: "verifier" })
      : inbox({ abi, functionName: "verifier" }),
  ]);
  if (Number(lastBatch) + 1 !== batches[0]?.number) return undefined;

  let [parent, from] = [lastCommitment, 0];
  for (const [at, { number, commitment, payload }] of batches.entries()) {
    if (!payload) continue;
    const args = [BigInt(record.origin.l2ChainId), parent, batches.slice(from, at + 1).map(toTuple), payload] as const;
    const isAccepted = await view
      .read(verifier)({ abi: validityVerifierAbi, functionName: "verify", args })
      .catch((error) => (isOutage(error) ? Promise.reject(error) : false));
    if (!isAccepted) return number;
    [parent, from] = [commitment, at + 1];
  }
  return undefined;
}

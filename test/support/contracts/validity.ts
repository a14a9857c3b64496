// Validity proofs for the example `SignatureVerifier`.
import { AbiCoder, getBytes, id, keccak256 } from "ethers";
import { L2_CHAIN_ID } from "./rollup.ts";

export const GENESIS = id("genesis");

const STATEMENT = [
  "uint256",
  "bytes32",
  "(uint64 number, uint64 operationCount, bytes32 priorityOperationsHash, bytes32 commitment)[]",
];

export function signBatches(signer, parent, batches, l2ChainId = L2_CHAIN_ID) {
  const statement = keccak256(AbiCoder.defaultAbiCoder().encode(STATEMENT, [l2ChainId, parent, batches]));
  return signer.signMessage(getBytes(statement));
}

/** The honest arguments of `proveAndExecute` on `inbox`. Each run is the counts of the batches that one entry proves. */
export async function planProven(rollup, inbox, signer, ...runs) {
  const treeSize = inbox === rollup.inbox ? undefined : (await inbox.status()).sentSize;
  const [planned, proof] = await rollup.plan(runs.flat(), inbox, treeSize);
  const batches = planned.map((batch) => ({ ...batch, commitment: id(`batch ${batch.number}`) }));
  const entries = [];
  let parent = await inbox.lastBatchCommitment();
  for (const { length } of runs) {
    const run = batches.slice(entries.length, entries.length + length);
    entries.push(...Array(length - 1).fill("0x"), await signBatches(signer, parent, run));
    parent = run.at(-1).commitment;
  }
  return [batches, proof, entries];
}

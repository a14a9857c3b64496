import { keccak256, toHex } from "viem";
import { batchOf, deployRollup, startNode } from "../../support/rollup.ts";
import { deploySignatureVerifier, signBatches } from "../../support/signatures.ts";

export const commitmentOf = (number) => keccak256(toHex(`state ${number}`));
export const refusal = (promise) => promise.then(JSON.stringify, (error) => `${error.code}: ${error.message}`);

/** Has the inbox want signatures as validity proofs. */
export async function demandProofs(inbox) {
  const verifier = await deploySignatureVerifier(inbox.node);
  await inbox.write("setVerifier", [verifier.address]);
  return verifier;
}

/** Six operations on an inbox that wants validity proofs. Batch n takes operation n - 1. */
export async function provenRollup(rollup) {
  rollup ??= await deployRollup(await startNode({ finality: 32 }));
  await rollup.write("setLastBatchCommitment", [0, commitmentOf(0)]);
  const verifier = await demandProofs(rollup);
  const requested = rollup.requested ?? (await rollup.request(6));
  const tupleOf = (number) => ({ number, ...batchOf([requested[number - 1]]), commitment: commitmentOf(number) });
  const numbers = (first, last) => Array.from({ length: last + 1 - first }, (_, at) => first + at);
  const proofOf = (first, last = first) => signBatches(numbers(first, last).map(tupleOf), commitmentOf(first - 1));
  return {
    ...{ rollup, node: rollup.node, verifier, requested, tupleOf, proofOf },
    async seal(prover, first, last = first) {
      for (const number of numbers(first, last))
        await prover.put(number, [requested[number - 1]], { commitment: commitmentOf(number) });
    },
    /** Puts the right proof of these batches, or else `data`. */
    async prove({ client }, firstBatch, last = firstBatch, data = undefined) {
      data ??= await proofOf(firstBatch, last);
      return client.putPayload(270, last, { commitment: commitmentOf(last), data, firstBatch });
    },
  };
}

/** For each batch, the batches that its payload covers. */
export async function covers({ client }) {
  const { batches } = await client.batches(270);
  return batches.reverse().map(({ payload }) => payload && `${payload.firstBatch}-${payload.lastBatch}`);
}

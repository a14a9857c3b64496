// The two ways to prove a batch and execute it, with a signature as the validity proof.
import { type Contract, getBytes, id, Wallet } from "ethers";
import type { Chain } from "./chain.ts";

/** Gives the gas of the inbox's next batch, and leaves the chain as it was. */
export type Way = (batch: object, proof: object) => Promise<number>;

export async function deployWays(
  { provider, deploy, send }: Chain,
  inbox: Contract,
): Promise<{ inOneCall: Way; inTwoCalls: Way }> {
  const signer = new Wallet(id("the prover's key"));
  const l2ChainId = await inbox.getFunction("l2ChainId")();
  const stateless = await deploy("SignatureVerifier", signer.address);
  const chained = await deploy("ChainedVerifier", inbox, await deploy("SignatureProofSystem", signer.address));

  async function sign(verifier: Contract, ...statement: unknown[]): Promise<string> {
    return signer.signMessage(getBytes(await verifier.getFunction("statementOf")(...statement)));
  }

  async function under(verifier: Contract, measure: (parent: string) => Promise<number>): Promise<number> {
    const state = await provider.send("evm_snapshot", []);
    await send(inbox, "setVerifier", [verifier.target]);
    const gas = await measure(await inbox.getFunction("lastBatchCommitment")());
    await provider.send("evm_revert", [state]);
    return gas;
  }

  return {
    inOneCall: (batch, proof) =>
      under(stateless, async (parent) =>
        send(inbox, "proveAndExecute", [[batch], proof, [await sign(stateless, l2ChainId, parent, [batch])]]),
      ),
    inTwoCalls: (batch, proof) =>
      under(chained, async (parent) => {
        const submitting = await send(chained, "submit", [parent, batch, await sign(chained, parent, batch)]);
        return submitting + (await send(inbox, "executeBatches", [[batch], proof]));
      }),
  };
}

import { expect } from "chai";
import { id } from "ethers";
import { startChain } from "../support/contracts/rollup.ts";

describe("the verifier of local chains", () => {
  it("accepts a batch that was made up", async () => {
    const verifier = await (await startChain(1)).ethers.deployContract("AcceptAllVerifier");
    expect(await verifier.isProven([7, 3, id("operations"), id("commitment")])).to.equal(true);
  });
});

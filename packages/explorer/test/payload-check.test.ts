import { expect } from "chai";
import { verifyCommand } from "../src/model/payload-check.ts";

describe("the command that checks a payload", () => {
  const chain = { l2ChainId: 270, address: "0xaa", lastBatch: 0, settlement: "l1" };
  const payload = { firstBatch: 1, lastBatch: 1, data: "0xdd" };
  const batches = [{ number: 1, operationCount: 7, priorityOperationsHash: "0x01", commitment: "0x02" }];

  it("asks the inbox for a parent that the prover lacks, but only while that is the inbox's last", () => {
    expect(verifyCommand(chain, payload, batches)).to.include('270 $(cast call 0xaa "lastBatchCommitment()(bytes32)")');
    expect(verifyCommand({ ...chain, lastBatch: 1 }, payload, batches)).to.equal(undefined);
  });

  it("asks the verifier behind a hatch", () => {
    const hatches = [{ layer: "l1", address: "0xbb" }];
    expect(verifyCommand({ ...chain, hatches }, payload, batches)).to.include('$(cast call 0xbb "verifier()');
  });

  it("is left out for another rollup's contract, which has no such verifier", () => {
    expect(verifyCommand(chain, { ...payload, adapter: "era" }, batches)).to.equal(undefined);
  });

  it("is left out if a value is not hex", () => {
    expect(verifyCommand(chain, { ...payload, data: "0xdd; echo" }, batches)).to.equal(undefined);
    expect(verifyCommand(chain, payload, [{ ...batches[0], commitment: "$(echo)" }])).to.equal(undefined);
  });
});

import { expect } from "chai";
import { zeroAddress } from "viem";
import { localChain } from "../cli/harness.ts";
import { readJson } from "../releases/support.ts";
import { admin } from "../support/rollup.ts";

describe("admin set-gas-reserve", function () {
  this.timeout(120_000);
  const l1 = localChain();

  it("raises an old inbox's reserve, lowers none unasked, and refuses one that covers too little", async () => {
    const inbox = await l1.deploy(readJson(2, "PriorityInbox"), {
      l2ChainId: 270,
      admin: admin.address,
      executor: admin.address,
      verifier: zeroAddress,
      expiryPeriod: 86_400,
      lastBatch: 0,
      commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] },
    });
    const command = ["admin", "set-gas-reserve", "--address", inbox.address];
    const setWith = async (...flags) => [(await l1.cli(...command, ...flags)).stdout, await inbox.read("gasReserve")];

    expect(await setWith()).to.deep.equal(["The gas reserve was 220000, and is 330000.\n", 330_000n]);
    expect(await setWith("--gas", "400,001")).to.deep.equal(["The gas reserve was 330000, and is 401000.\n", 401_000n]);
    expect(await setWith()).to.deep.equal(["The gas reserve was 401000, and is 401000.\n", 401_000n]);
    expect(await l1.refusal(...command, "--gas", 220_000)).to.include("330000 or more");
    expect(await l1.refusal(...command, "--gas", 5_000_001)).to.include("limit 5000000");
  });
});

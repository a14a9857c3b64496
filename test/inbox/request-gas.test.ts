import { expect } from "chai";
import { parseEther } from "ethers";
import {
  inboxConfig,
  inventCommitment,
  leastGas,
  mined,
  Rollup,
  startChain,
  TARGET,
} from "../support/contracts/rollup.ts";

describe("PriorityInbox: the gas of a request [gas]", () => {
  const value = parseEther("1");
  let chain;

  before(async () => {
    chain = await startChain();
  });

  it("is at most 48,000 on average, with 100 bytes and the exact fee, at 3.2M leaves", async () => {
    const rollup = await Rollup.deploy(chain, { commitment: inventCommitment(3_200_000) });
    const data = `0x${"ab".repeat(100)}`;
    await rollup.request(256, data);
    const total = (await rollup.request(256, data)).reduce((sum, { gasUsed }) => sum + Number(gasUsed), 0);
    expect(total / 256).to.be.at.most(48_000);
  });

  async function inboxAt(treeSize) {
    const config = inboxConfig(chain, { commitment: inventCommitment(treeSize) });
    return chain.ethers.deployContract("PriorityInbox", [config]);
  }

  // The second append folds 63 levels into a new slot and books demand; no import allows a dearer one.
  const beforeDearest = 2n ** 63n - 2n;

  for (const length of [0, 65_536]) {
    it(`estimated at the cheapest position, still suffices at the dearest, with ${length} bytes and a refund`, async () => {
      const inbox = await inboxAt(beforeDearest);
      // Zero bytes keep the calldata floor from raising the estimate.
      const args = [TARGET, 0, 0, `0x${"00".repeat(length)}`];
      const gasLimit = await leastGas(inbox.requestOperation, args, value);
      const cheap = await mined(inbox.requestOperation(...args, { value, gasLimit }));
      const dear = await mined(inbox.requestOperation(...args, { value, gasLimit }));
      expect(dear.gasUsed - cheap.gasUsed).to.be.above(100_000);
    });
  }

  it("estimated at the cheapest position, still suffices for a contract that takes a refund", async () => {
    const inbox = await inboxAt(beforeDearest);
    const wallet = await chain.ethers.deployContract("ContractWallet");
    const args = [inbox, value, inbox.interface.encodeFunctionData("requestOperation", [TARGET, 0, 0, "0x"])];
    const gasLimit = await leastGas(wallet.execute, args, value);
    for (const _ of ["cheapest", "dearest"]) await wallet.execute(...args, { value, gasLimit });
    expect(await inbox.totalOperations()).to.equal(2n ** 63n);
  });

  it("estimated under a flat fee, still suffices under a raised one", async () => {
    const rollup = await Rollup.deploy(chain);
    await rollup.inbox.setFeeParameters([1, 0, 0, 1, 0, 4]);
    const args = [TARGET, 0, 0, "0x"];
    const gasLimit = await leastGas(rollup.inbox.requestOperation, args, value);
    await rollup.request(32);
    expect(await rollup.inbox.quote(0, 0)).to.be.above(1);
    await rollup.inbox.requestOperation(...args, { value, gasLimit });
  });
});

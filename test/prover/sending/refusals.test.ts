import { existsSync, readFileSync } from "node:fs";
import { expect } from "chai";
import { admin, cleanUp, executor } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { setStage, story } from "./stage.ts";

const file = new URL("../../../../shared/data/rpc-refusals.json", import.meta.url);
const collected = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
/** From reth's `RpcPoolError`, Besu's `RpcErrorType` and Nethermind's `TxErrorMessages`. */
const GAS_CAPS = [
  ["reth", -32000, "exceeds max transaction gas limit"],
  ["besu", -32005, "Transaction gas limit cap exceeded"],
  ["nethermind", -32000, "TxGasLimitCapExceeded: Gas limit 20000000 exceeded cap of 16777216."],
].map(([provider, code, message]) => ({
  provider,
  method: "eth_sendRawTransaction",
  error: { code, message },
  meaning: "gas-cap",
}));
const records = [...collected, ...GAS_CAPS];

describe("real refusals of a transaction", () => {
  if (collected.length === 0) it("needs the collection of refusals for all but the gas cap");

  let stage;
  let prover;
  before(async () => {
    stage = await setStage();
    prover = await stage.run();
  });
  after(cleanUp);

  async function tooLarge({ refusal, release, nonce, first }) {
    stage.onSend = ({ batches }) => (batches.length > 1 ? refusal : undefined);
    await release();
    expect(story(stage.sent)).to.deep.equal([
      `${nonce}: ${first},${first + 1}`,
      `${nonce}: ${first}`,
      `${nonce + 1}: ${first + 1}`,
    ]);
  }

  /** Each has a batch waiting. `release` adds a second, and returns once both have executed. */
  const reactions = {
    async "already-known"({ refusal, release }) {
      stage.onSend = (_, forward) => forward().then(() => refusal);
      await release();
      expect(stage.sent).to.have.length(1);
      expect(prover.alarms()).to.deep.equal([]);
    },
    async "nonce-too-low"({ refusal, release, nonce }) {
      const takeNonce = () => stage.node.send({ from: executor.address, to: admin.address });
      stage.onSend = (transaction) => (transaction.nonce === nonce ? takeNonce().then(() => refusal) : undefined);
      await release();
      expect(stage.sent.map((one) => one.nonce)).to.deep.equal([nonce, nonce + 1]);
      expect(prover.alarms()).to.deep.equal([]);
    },
    async underpriced({ refusal, release, nonce }) {
      const enough = (one) => one.maxPriorityFeePerGas * 100n >= stage.sent[0].maxPriorityFeePerGas * 120n;
      stage.onSend = (transaction) => (enough(transaction) ? undefined : refusal);
      await release();
      expect(stage.sent.map((one) => one.nonce)).to.deep.equal([nonce, nonce, nonce]);
    },
    async "insufficient-funds"({ refusal, release, first }) {
      let refused = 0;
      stage.onSend = () => ++refused && refusal;
      const released = release();
      const { reason } = await prover.batchBecomes(first, { waitingFor: "funds" });
      expect(reason).to.include(refusal.error.message);
      await stage.node.mine();
      await until(() => refused > 1);
      stage.onSend = undefined;
      await released;
      expect(stage.sent).to.have.length(1);
    },
    oversized: tooLarge,
    "gas-cap": tooLarge,
  };

  for (const { provider, method, httpStatus, error, meaning } of records) {
    if (method !== "eth_sendRawTransaction") continue;
    it(`takes ${provider}'s "${error.message}" as ${meaning}`, async () => {
      const { nextBatch: first } = await prover.status();
      stage.gatherUpTo(first + 1);
      await prover.put(first, []);
      stage.sent.length = prover.log.length = 0;
      const release = async () => {
        await prover.put(first + 1, []);
        await prover.batchBecomes(first + 1, { status: "executed" });
      };
      const refusal = { status: httpStatus ?? 200, error };
      await reactions[meaning]({ refusal, release, first, nonce: await stage.nonce() });
    });
  }
});

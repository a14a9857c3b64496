import { expect } from "chai";
import { keccak256, parseEther, toHex } from "viem";
import { waitingForSchema } from "../../packages/client/src/schemas.ts";
import { explain } from "../../packages/prover/src/queries/explain.ts";
import { artifact } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { cleanUp, deployRollup, executor, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { command } from "./support.ts";

describe("explain", () => {
  afterEach(cleanUp);

  describe("says in words", () => {
    const operation = (status, more) => ({ index: 7, status, blockNumber: 90, expirationTimestamp: 1000, ...more });
    const inBatch = {
      earlier_batch: "an earlier batch to execute",
      verifier: "the verifier to call the batch proven",
      checkpoint: "a checkpoint to reach the Gateway",
      move: "the chain to finish its move between L1 and the Gateway",
      signer: "a signature from the executor's key",
      funds: "the executor to be funded",
      revert: "the contract to accept the batch",
      submission: "the prover to send it",
      inclusion: "its transaction to be mined",
      stuck_transaction: "a stuck transaction",
      cancellation: "an earlier transaction to be cancelled",
      quota: "enough operations to be sealed for the open escape hatch",
      hatch: "the escape hatch to open",
      pause: "the operator to resume sending",
    };
    const answers = {
      confirmations: [[operation("seen")], "was requested in block 90, and waits for its L1 block to be confirmed."],
      sequencer: [[operation("confirmed")], "is confirmed, and waits for the sequencer to seal it into a batch."],
      finality: [
        [operation("executed"), { number: 3 }],
        "was executed in batch 3, and waits for that block to be finalized.",
      ],
      halt: [
        [operation("confirmed"), undefined, { halted: true, problem: "Why." }],
        "is confirmed, and waits for the halted chain to be cured. Why.",
      ],
    };
    for (const [waitingFor, words] of Object.entries(inBatch)) {
      const batch = { number: 3, waitingFor, reason: "Why." };
      answers[waitingFor] = [[operation("batched"), batch], `is in batch 3, and waits for ${words}. Why.`];
    }

    for (const waitingFor of waitingForSchema.options) {
      it(waitingFor, () => {
        const [[given, batch, circumstances], words] = answers[waitingFor];
        const expected = { waitingFor, expired: false, sentence: `Operation 7 ${words}` };
        expect(explain(given, batch, 1000, circumstances)).to.include(expected);
      });
    }

    it("that an operation is late, only while it is pending and has an expiry", () => {
      const late = explain(operation("confirmed"), undefined, 1001);
      expect(late.expired).to.equal(true);
      expect(late.sentence).to.include("past its expiry of 1970-01-01T00:16:40Z");
      expect(late.sentence).to.include("no escape hatch").and.not.include("will still execute");
      const without = [0, undefined].map((expirationTimestamp) => operation("confirmed", { expirationTimestamp }));
      for (const given of [operation("executed"), operation("finalized"), ...without])
        expect(explain(given, undefined, 1001).expired).to.equal(false);
    });

    it("that nothing is left to wait for, even on a halted chain", () => {
      expect(explain(operation("finalized"), { number: 3 }, 0, { halted: true, problem: "Why." })).to.include({
        waitingFor: undefined,
        sentence: "Operation 7 was executed in batch 3, and that is final.",
      });
    });
  });

  /** Waits until the operation's sentence has these words. */
  const saying = (prover) => (index, words) =>
    until(async () => {
      const explanation = await prover.client.explain(270, index);
      return expect(explanation.sentence).to.match(words) && explanation;
    });

  it("follows an operation through every hindrance on L1", async () => {
    const node = await startNode({ finality: 8 });
    const verifier = await node.deploy(artifact("test/support/contracts/SwitchableVerifier"));
    const rollup = await deployRollup(node, { verifier: verifier.address, expiryPeriod: 1000 });
    const proxy = await startProxy(node);
    const prover = await runProver(rollup, { confirmations: 1, rpcUrls: [proxy.url], resendAfter: 2000 });
    const says = saying(prover);
    const role = await rollup.read("EXECUTOR_ROLE");
    const fund = (ether) => node.rpc("anvil_setBalance", executor.address, toHex(parseEther(ether)));

    const requested = await rollup.request(2);
    await says(0, /to be confirmed\.$/);
    await node.mine();
    await says(0, /the sequencer to seal it into a batch\.$/);
    await prover.put(1, requested.slice(0, 1));
    await prover.put(2, requested.slice(1));
    await says(0, /the verifier/);
    await says(1, /an earlier batch/);

    await rollup.write("revokeRole", [role, executor.address]);
    await says(0, /the contract to accept the batch\. The simulation fails/);
    await verifier.write("setProvenUpTo", [1]);
    await fund("0");
    await rollup.write("grantRole", [role, executor.address]);
    await says(0, /to be funded\. 0x\w+ has 0 ETH/);

    proxy.fault = ({ method, params }) =>
      method === "eth_sendRawTransaction" ? { result: keccak256(params[0]) } : undefined;
    await fund("1");
    await says(0, /its transaction to be mined/);
    await node.rpc("evm_increaseTime", 2000);
    await node.mine();
    expect(await says(0, /a stuck transaction\. .* past its expiry/)).to.include({ expired: true });

    proxy.fault = undefined;
    expect(await says(0, /was executed in batch 1, and waits/)).to.include({ expired: false });
    await node.finalize();
    await says(0, /that is final\.$/);
  });

  it("tells of a batch that became invalid, and of a node that is away", async () => {
    const node = await startNode();
    const [rollup, proxy] = [await deployRollup(node), await startProxy(node)];
    const prover = await runProver(rollup, { rpcUrls: [proxy.url], chain: { signer: undefined } });
    const says = saying(prover);
    const requested = [...(await rollup.request(1)), ...(await rollup.request(1))];
    await prover.put(1, requested);
    await says(0, /a signature from the executor's key\.$/);
    await node.reorg(1);
    await says(0, /waits for the sequencer.* Batch 1 cannot execute: a reorg/);
    proxy.fault = () => "drop";
    await says(0, /This may be out of date\. Node 1 of L1/);
  });

  it("takes an index, a hash or a transaction's hash as a command", async () => {
    const rollup = await deployRollup(await startNode());
    const requested = [...(await rollup.request(1)), ...(await rollup.request(2))];
    const prover = await runProver(rollup);
    await prover.put(1, requested.slice(0, 2));
    await prover.statusBecomes({ lastBatch: 1 });
    const { transactionHash } = (await prover.client.explain(270, 2)).operation;

    const { cli, json, refusal } = command.with({ PRIORITY_TREE_PROVER_URL: prover.url });
    const [byIndex, byHash, byTransaction, unknown] = await Promise.all([
      cli("explain", 2),
      json("explain", requested[0].hash.toUpperCase()),
      json("explain", transactionHash),
      refusal("explain", 3),
    ]);
    const waits = ({ explanations }) =>
      explanations.map(({ operation, waitingFor }) => `${operation.index} ${waitingFor}`);
    expect(byIndex.stdout).to.equal("Operation 2 is confirmed, and waits for the sequencer to seal it into a batch.\n");
    expect(waits(byHash)).to.deep.equal(["0 finality"]);
    expect(waits(byTransaction)).to.deep.equal(["1 finality", "2 sequencer"]);
    expect(unknown).to.include("the next one will be 3");
  });
});

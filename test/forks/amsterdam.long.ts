// A rollup's first days on a chain with Amsterdam's rules, with the built command alone.
import { escapeHatchAbi, gatewayInboxAbi, priorityInboxAbi } from "@priority-tree/client";
import { hashChainCommitment } from "@priority-tree/protocol";
import { expect } from "chai";
import { keccak256 } from "viem";
import { openGuide } from "../docs/guide.ts";
import { flagsOf, opStack } from "../prover/moves/stacks.ts";
import { accounts, artifact } from "../support/anvil.ts";
import { passTime } from "../support/hatch.ts";
import { batchOf, cleanUp, executor, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { keepDoing, startFork } from "./support.ts";

const [, , , user] = accounts;
const DAY = 86_400;
const GENESIS = keccak256("0x01");
const PATIENT = { timeout: 180_000, interval: 200 };

describe("under Amsterdam", function () {
  this.timeout(900_000);
  afterEach(cleanUp);

  it("the deploying guide leads to an executed batch, a user escapes, and the chain goes to a Gateway and back", async () => {
    // The node does not call itself a development chain, so everything waits for finality, as on a test chain.
    const [l1, other] = [await startFork("amsterdam", { finality: 2 }), await startNode({ chainId: 505, finality: 2 })];
    const stack = await opStack(l1, other);
    keepDoing(() => l1.mine());
    const guide = await openGuide("docs/deploying.md", { nodes: { 8545: l1 } });
    const { prover, sh } = guide;
    const json = async (command) => {
      await sh(`${command} --json > result.json`);
      return guide.json("result.json");
    };

    await guide.through("priority-tree run");
    const inbox = l1.contract(priorityInboxAbi, guide.json("inbox.json").address);
    /** Seals the one operation that waits, and gives the layer that executes it. */
    async function execute(contract, number) {
      const index = number - 1;
      await until(async () => (await prover.chain(270)).confirmedOperations > index, PATIENT);
      const batch = batchOf([(await prover.explain(270, index)).operation]);
      const parent = number === 1 ? GENESIS : await contract.read("lastBatchCommitment");
      const commitment = hashChainCommitment({ parent, ...batch });
      await until(() => prover.putBatch(270, number, { ...batch, commitment }), PATIENT);
      return until(async () => (await prover.batch(270, number)).layer, PATIENT);
    }
    expect(await execute(inbox, 1)).to.equal("l1");

    // The operator installs a hatch and then goes away.
    const verifierOf = ({ address }, node) => node.deploy(artifact("contracts/examples/HashChainVerifier"), address);
    const { address } = await json(`priority-tree hatch deploy --verifier ${(await verifierOf(inbox, l1)).address}`);
    await sh("kill $! && wait $!");
    const asUser = `PRIORITY_TREE_PRIVATE_KEY=${user.key} priority-tree`;
    const { transactionHash } = await json(`${asUser} request --target ${user.address}`);
    const nextStep = () => json(`${asUser} escape ${transactionHash}`);
    await passTime(l1, 3 * DAY);
    expect(await nextStep()).to.include({ state: "waiting" });
    await passTime(l1, DAY);
    expect(await nextStep()).to.include({ state: "open" });
    await sh(`${asUser} run --permissionless --seal hash-chain --db :memory: > user.log 2>&1 &`);
    await until(async () => (await inbox.read("firstUnexecuted")) === 2n, PATIENT);
    await sh("kill $! && wait $!");
    expect(await nextStep()).to.include({ state: "executed" });
    expect(await l1.contract(escapeHatchAbi, address).read("isOpen")).to.equal(false);

    await passTime(other, 4 * DAY);
    keepDoing(() => stack.down().then(() => stack.up()));
    await sh(`export PRIORITY_TREE_GATEWAY_RPC_URL=${other.url}`);
    const anchors = flagsOf(stack.anchors).join(" ");
    const twin = await json(`priority-tree gateway deploy --executor ${executor.address} ${anchors}`);
    const gateway = other.contract(gatewayInboxAbi, twin.address);
    await json(`priority-tree hatch deploy --layer gateway --verifier ${(await verifierOf(gateway, other)).address}`);
    await sh("PRIORITY_TREE_PRIVATE_KEY=$EXECUTOR_KEY priority-tree run --db prover.db > prover.log 2>&1 &");
    expect(await json("priority-tree gateway enter")).to.include({ settlement: "gateway" });
    await json(`${asUser} request --target ${user.address}`);
    expect(await execute(gateway, 3), "after a checkpoint").to.equal("gateway");
    expect(await json("priority-tree gateway leave")).to.include({ settlement: "l1", lastBatch: 3 });
    await json(`${asUser} request --target ${user.address}`);
    expect(await execute(inbox, 4)).to.equal("l1");

    await json("priority-tree admin withdraw --to 0x0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c");
    expect(await json("priority-tree status")).to.include({ firstUnexecuted: 4, root: await inbox.read("root") });
    expect(await json("PRIORITY_TREE_PRIVATE_KEY=$EXECUTOR_KEY priority-tree doctor --db prover.db")).to.include({
      ok: true,
    });
    expect((await json("priority-tree audit")).worstWait).to.be.an("object");
  });
});

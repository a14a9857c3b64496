import { join } from "node:path";
import { expect } from "chai";
import { keccak256 } from "viem";
import { readDueDelivery } from "../../../packages/protocol/src/moves/due-delivery.ts";
import { exportSnapshot } from "../../../packages/prover/src/snapshot/export.ts";
import { importSnapshot } from "../../../packages/prover/src/snapshot/import.ts";
import { readAllRecords } from "../../../packages/prover/src/store/chain-record.ts";
import { Store } from "../../../packages/prover/src/store/store.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { onEachDatabase } from "../../support/postgres.ts";
import { cleanUp, runProver, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deliveryBecomes, link, proofChecks } from "./linked.ts";
import { opStack } from "./stacks.ts";

const DAY = 86_400;
const WINDOW = 20;

/** The Gateway has been left. Its node proves only the last blocks, as reth does, and a game is valid after 5 days. */
async function leave(window = WINDOW) {
  const world = await link(opStack, { delay: 5 * DAY });
  const { l1, other, rollup, gateway, stack } = world;
  const proxy = await startProxy(other, async ({ method, params }) =>
    method === "eth_getProof" && (await other.head()) - Number(params[2]) > window
      ? { error: { code: -32602, message: "distance to target block exceeds maximum proof window" } }
      : undefined,
  );
  await rollup.write("enter", ["0x"]);
  await gateway.write("leave", [1, "0x"]);
  return {
    ...world,
    chain: { ...world.chain, gatewayRpcUrls: [proxy.url] },
    /** Makes a game about a new block, and gives its address. */
    async propose() {
      await other.mine();
      await stack.up();
      return (await stack.registry.read("gameAtIndex", (await stack.registry.read("gameCount")) - 1n))[2];
    },
    async pass(days) {
      await other.mine(WINDOW + 1);
      await l1.rpc("evm_increaseTime", days * DAY);
      await l1.mine();
    },
  };
}

/** The games whose proofs the database holds. */
async function keptIn(db) {
  const store = await Store.open(db, { readOnly: true });
  const records = await store.read(readAllRecords).finally(() => store.close());
  return (records.get(270).keptProofs ?? []).map(({ game }) => game);
}

const keptBecome = (db, games) => until(async () => expect(await keptIn(db)).to.deep.equal(games));

describe("the way back from a Gateway whose node forgets a block before its game is valid", function () {
  this.timeout(240_000);
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("is proven while the game is young, and another prover relays that proof and then drops it", async () => {
      const { l1, other, rollup, stack, chain, propose, pass } = await leave();
      const db = await newDatabase();
      const first = await runProver(rollup, { chain, db });
      await stack.registry.write("propose", [keccak256("0x"), await other.head()]);
      const game = await propose();
      await keptBecome(db, [game]);
      await first.stop();

      await pass(5);
      const second = await runProver(rollup, { chain, db });
      await second.statusBecomes({ awaiting: "resume" });
      expect(await keptIn(db), "a reorg could undo the arrival").to.deep.equal([game]);
      await until(() => l1.finalize().then(async () => (await keptIn(db)).length === 0));
    });
  });

  it("goes on from a snapshot, and over a later game if the first ones are blacklisted", async () => {
    const { rollup, stack, chain, inbox, twin, propose, pass } = await leave();
    const [db, file, restored] = ["first.db", "snapshot", "restored.db"].map((name) => join(tempFolder(), name));
    const early = [await propose(), await propose(), await propose(), await propose()];
    const first = await runProver(rollup, { chain, db });
    await keptBecome(db, early.slice(0, 3));
    await pass(1);
    await keptBecome(db, [...early.slice(0, 3), await propose()]);
    await first.stop();
    await exportSnapshot({ db, file });
    await importSnapshot({ db: restored, file });

    for (const game of early.slice(0, 3)) await stack.registry.write("blacklistDisputeGame", [game]);
    await pass(4);
    // Someone with an archive node takes the anchor to a block that ours cannot prove.
    const { call } = await readDueDelivery(inbox, twin);
    await rollup.node.send({ to: call.to, data: call.data });
    const second = await runProver(rollup, { chain, db: restored });
    await deliveryBecomes(second, "anchor", ({ stalled }) => !stalled);
    expect(await second.metrics()).to.match(/^priority_tree_move_needs_action\{chain="270"\} 0$/m);
    await pass(1);
    await second.statusBecomes({ awaiting: "resume" });
    expect(await second.metrics()).to.match(/^priority_tree_move_needs_action\{chain="270"\} 1$/m);
  });

  it("passes doctor if young games can be proven, and else names the flags that help, days before a game is valid", async () => {
    const world = await leave();
    const { rollup, chain, propose, pass } = world;
    await propose();
    await pass(5);
    await propose();
    const [, young] = await proofChecks(world);
    expect(young).to.include({ status: "ok" });
    expect(young.message).to.include("a prover must run");

    const headOnly = await leave(0);
    await headOnly.propose();
    await headOnly.other.mine();
    const flags = /op-reth with --proofs-history, geth with --history\.trienode/;
    expect((await proofChecks(headOnly))[1].cure).to.match(flags);
    const stalled = await deliveryBecomes(await runProver(headOnly.rollup, { chain: headOnly.chain }), "node");
    expect(stalled.stalled).to.equal(true);
    expect(stalled.reason).to.match(flags);

    // A prover that missed the first game takes the next.
    const late = await runProver(rollup, { chain });
    await deliveryBecomes(late, "anchor", ({ stalled }) => !stalled);
    await pass(5);
    await late.statusBecomes({ awaiting: "resume" });
  });
});

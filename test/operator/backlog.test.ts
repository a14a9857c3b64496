import { expect } from "chai";
import { importForInbox } from "../../packages/prover/src/snapshot/backlog.ts";
import { exportSnapshot } from "../../packages/prover/src/snapshot/export.ts";
import { usePostgres } from "../support/postgres.ts";
import { admin, cleanUp, deployRollup, executor, runProver, startNode } from "../support/rollup.ts";
import { command, refusalOf, tempFile } from "./support.ts";

describe("an inbox that takes over a backlog", () => {
  let node;
  let old;
  let requested;
  let commitment;
  let early;
  let file;

  /** Operations 1,260 to 1,279 are pending when the old inbox is given up, and it takes one more afterwards. */
  before(async () => {
    node = await startNode({ finality: 4 });
    old = await deployRollup(node, { commitment: { startIndex: 1000, treeSize: 0, firstUnexecuted: 1000, peaks: [] } });
    const db = tempFile();
    [early, file] = [tempFile("early.snapshot"), tempFile("old.snapshot")];
    const prover = await runProver(old, { db });
    requested = await old.request(270);
    await prover.put(1, requested.slice(0, 260));
    await prover.statusBecomes({ lastBatch: 1 });
    await exportSnapshot({ db, file: early });
    requested.push(...(await old.request(10)));
    commitment = { startIndex: 1000, treeSize: 280, firstUnexecuted: 1260, peaks: await old.read("peaksAt", 280) };
    requested.push(...(await old.request(1)));
    await prover.inStep();
    await exportSnapshot({ db, file });
    await prover.stop();
  });
  after(cleanUp);

  const takeOver = (changes) => deployRollup(node, { commitment: { ...commitment, ...changes }, lastBatch: 1 });
  const bringOver = ({ address }, db, from = file) =>
    importForInbox({ db, file: from, rpcUrls: [node.url], inbox: { address } });

  async function executesAll(rollup, prover, end = 280) {
    const own = await rollup.request(2);
    await prover.put(2, [...requested.slice(260, end), ...own]);
    await prover.statusBecomes({ state: "live", lastBatch: 2 });
    expect(await rollup.read("firstUnexecuted")).to.equal(BigInt(1002 + end));
    const { operations } = await prover.client.operations(270, { hash: requested[265].hash });
    expect(operations[0]).to.include({ index: 1265, batch: 2, data: "0x1234" });
    await prover.stop();
  }

  it("is deployed and given its operations with three commands", async () => {
    const { json, refusal } = command.with({ ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: admin.key });
    const flags = ["--from-inbox", old.address, "--executor", executor.address];
    await json("admin", "retire", "--address", old.address);
    const [{ address }, otherChain] = await Promise.all([
      json("deploy", "--l2-chain-id", 270, ...flags),
      refusal("deploy", "--l2-chain-id", 271, ...flags),
    ]);
    expect(otherChain).to.include("of L2 chain 270");
    const db = tempFile();
    const { chains } = await json("snapshot", "import", file, "--address", address, "--db", db);
    expect(chains[0]).to.include({ firstStoredOperation: 1256, firstUnexecuted: 1260, totalOperations: 1281 });

    const rollup = await deployRollup(node, { at: address });
    // A later finalized block must not make the prover look for another start, and drop what was brought over.
    await node.finalize();
    await executesAll(rollup, await runProver(rollup, { db }), 281);
  });

  it("is cured in the database where it halted", async () => {
    const [rollup, db] = [await takeOver(), tempFile()];
    const halted = await runProver(rollup, { db, ready: false });
    const { problem } = await halted.statusBecomes({ state: "halted" });
    expect(problem.message).to.include(`snapshot import FILE --address ${rollup.address}`);
    expect(await refusalOf(halted.client.explain(270, 1265))).to.equal(problem.message);
    await halted.stop();
    await bringOver(rollup, db);
    await executesAll(rollup, await runProver(rollup, { db }));
  });

  describe("on PostgreSQL", () => {
    const server = usePostgres();

    it("is cured while the halted prover runs", async () => {
      const [rollup, db] = [await takeOver(), await server.createDatabase()];
      const prover = await runProver(rollup, { db, ready: false });
      await prover.statusBecomes({ state: "halted" });
      await bringOver(rollup, db);
      await prover.statusBecomes({ state: "live" });
      await executesAll(rollup, prover);
    });
  });

  it("refuses operations that are not the ones it took over, or not all of them", async () => {
    const db = tempFile();
    const stranger = await takeOver({ peaks: commitment.peaks.toReversed() });
    expect(await refusalOf(bringOver(stranger, db))).to.include("do not give the commitment");
    const rollup = await takeOver();
    expect(await refusalOf(bringOver(rollup, db, early))).to.include("[1260, 1280), and the snapshot has [1000, 1270)");
    expect(await refusalOf(bringOver(await takeOver({ firstUnexecuted: 1280 }), db))).to.include("needs no snapshot");

    expect((await bringOver(old, db))[0], "its own snapshot").to.include({ totalOperations: 1281 });
    expect(await refusalOf(bringOver(rollup, db))).to.include("another inbox");
  });
});

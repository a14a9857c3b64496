// Follows the manual's pages as a reader would. To add one, mark its blocks (see markdown.ts) and list it in PAGES.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bridgeActions, l1BridgeAbi, priorityInboxAbi } from "@priority-tree/client";
import { readBuild } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { expect } from "chai";
import { Wallet } from "ethers";
import { erc20Abi, parseEther } from "viem";
import { foreignAnchors, opStack } from "../prover/moves/stacks.ts";
import { accounts, artifact, nodeAt } from "../support/anvil.ts";
import { signBatches } from "../support/contracts/validity.ts";
import { startEvmNode } from "../support/evm-node.ts";
import { implementationOf } from "../support/proxy.ts";
import { admin, batchOf, cleanUp, defer, deployRollup, executor, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { openGuide } from "./guide.ts";
import { blocksOf, readText } from "./markdown.ts";

const deployHelper = (node, name) => node.deploy(artifact(`test/support/contracts/${name}`));
const signerOf = (node, { key }) => ({ ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: key });

/** The inbox of a running `dev`, and its admin. */
async function devInbox(guide) {
  const node = nodeAt(guide.url(8545));
  const inbox = node.contract(priorityInboxAbi, (await guide.prover.chain(270)).address);
  return { node, inbox, owner: await inbox.read("defaultAdmin") };
}

async function deploying(open) {
  const node = await startNode();
  const multisig = await deployHelper(node, "ContractWallet");
  const verifier = await deployHelper(node, "SwitchableVerifier");
  const env = { MULTISIG: multisig.address, VERIFIER: verifier.address };
  const guide = await open({ nodes: { 8545: node }, env, hardhat: true });
  const inboxAt = (address) => node.contract(priorityInboxAbi, address);

  await guide.through("priority-tree run");
  await until(async () => (await guide.prover.chain(270)).confirmedOperations === 1);
  await guide.prover.putBatch(270, 1, batchOf((await guide.prover.operations(270)).operations));
  await until(async () => (await guide.prover.batch(270, 1)).status === "executed");

  await guide.through("--unsigned");
  const { to, value, data } = guide.json("transaction.json");
  await multisig.write("execute", [to, BigInt(value), data]);
  expect(await inboxAt(to).read("feeParameters")).to.include({ baseFee: parseEther("0.0002") });

  await guide.through("ignition deploy");
  const continued = await inboxAt(guide.json("continued.json").address).read("status");
  expect(continued).to.include({ firstUnexecuted: 81_000n, lastBatch: 500_000n });
  const [ignited] = Object.values(guide.json("ignition/deployments/chain-31337/deployed_addresses.json"));
  expect(await inboxAt(ignited).read("l2ChainId")).to.equal(273n);

  await guide.through("UpgradeableInbox.ts --network");
  const proxy = guide.json("ignition/deployments/chain-31337/deployed_addresses.json")["UpgradeableInbox#Inbox"];
  expect(await inboxAt(proxy).read("l2ChainId")).to.equal(276n);
  expect(await readBuild(await connect("l1", [node.url]), await implementationOf(node, proxy))).to.equal("current");
}

async function dev(open) {
  const guide = await open();
  await guide.through("node request.mjs");
  const { node, inbox, owner } = await devInbox(guide);
  const { status, transactionHash } = await guide.prover.batch(270, 1);
  expect(status).to.equal("executed");
  const { from } = await node.client.getTransaction({ hash: transactionHash });
  const page = readText("docs/dev.md").toLowerCase();
  expect(page).to.include(`| inbox | \`${inbox.address}`).and.include(`| executor | \`${from}`);
  expect(page).to.include(`| admin | \`${owner.toLowerCase()}`);
}

async function sequencer(open) {
  const guide = await open();
  await guide.through("sequencer.mts");
  const { inbox } = await devInbox(guide);
  await until(async () => (await inbox.read("firstUnexecuted")) === 1n);

  await guide.through("node follow.mjs");
  const head = await (await fetch(`${guide.url(9545)}/head`, { method: "POST", body: "{}" })).json();
  expect(head).to.eql({ number: 2, commitment: await inbox.read("lastBatchCommitment") });
}

async function rollupGuide(open) {
  const typescript = blocksOf(readText("docs/rollup.md")).filter(({ argument }) => argument?.endsWith(".ts"));
  expect(typescript.flatMap(({ code }) => code.split("\n")).length, "lines of TypeScript").to.be.at.most(40);
  const guide = await open({ hardhat: true });
  await guide.finish();

  const { l1Bridge, l2Bridge } = guide.json("dev.json");
  const { node, inbox } = await devInbox(guide);
  const l2 = nodeAt(guide.url(9545));
  const bridge = node.contract(l1BridgeAbi, l1Bridge);
  const deposit = (ether) => bridge.write("deposit", [admin.address, 0n], { value: parseEther(ether) });
  const isBacked = async () =>
    (await inbox.read("firstUnexecuted")) === (await inbox.read("totalOperations")) &&
    (await l2.contract(erc20Abi, l2Bridge).read("totalSupply")) ===
      (await node.client.getBalance({ address: l1Bridge }));
  expect(await inbox.read("lastBatchCommitment")).to.equal((await l2.client.getBlock()).hash);

  // A deposit that L2 has run is reorged away while the sequencer is dead.
  const fork = await node.rpc("evm_snapshot");
  await deposit("2");
  await until(isBacked);
  await guide.sh("kill -9 $! && { wait $! || true; }");
  await node.rpc("evm_revert", fork);
  await deposit("3");
  await inbox.write("requestOperation", [l2Bridge, 0n, 0n, "0x1234"], { value: parseEther("1") });
  await guide.sh("node rollup.ts > rollup.log &");
  await until(isBacked);
  expect((await guide.prover.explain(270, 2)).operation.result).to.include({ status: "failed" });

  // L2's own transaction gets a batch, and is not taken for an operation.
  const [onL1, onL2] = [node, l2].map(({ client }) => client.extend(bridgeActions()));
  const hash = await onL2.withdraw({ bridge: l2Bridge, amount: 5n, account: admin.address });
  const withdrawal = { bridge: l1Bridge, l2: onL2, hash };
  await until(async () => (await onL1.getWithdrawal(withdrawal)).status === "ready");
  await onL1.claimWithdrawal({ ...withdrawal, account: admin.address });
  expect(await isBacked()).to.equal(true);
}

/** As Foundry does it, but for the ABI only: generating an inbox's code takes longer than all the rest of the page. */
async function compileWithRemappings(folder) {
  const { default: solc } = await import("solc");
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const input = {
    language: "Solidity",
    sources: { "contracts/MyRollup.sol": { content: read("contracts/MyRollup.sol") } },
    settings: { remappings: read("remappings.txt").split("\n"), outputSelection: { "*": { "*": ["abi"] } } },
  };
  return JSON.parse(solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }));
}

async function ownRollup(open) {
  const node = await startNode();
  const rollup = await node.deploy(artifact("contracts/examples/LibraryRollup"), executor.address);
  await rollup.write("force", ["0x01"]);
  const diamond = await node.deploy(artifact("test/prover/adapters/EraDiamond"), 1000);
  const env = { ROLLUP: rollup.address, DIAMOND: diamond.address, FIRST_BLOCK: await node.head() };
  await diamond.write("request", [5, "0x"]);
  const guide = await open({ nodes: { 8545: node }, env: { ...env, ...signerOf(node, executor) }, hardhat: true });

  await guide.through("contract MyRollup");
  expect((await compileWithRemappings(guide.folder)).errors).to.equal(undefined);
  await guide.through("contract MyProxy");
  // In place of the reader's second build, which takes half a minute. test/inbox/room.test.ts compares the sources.
  for (const name of ["MyRollup", "MyProxy"]) {
    guide.save(`artifacts/contracts/${name}.sol/${name}.json`, JSON.stringify(artifact(`test/inbox/heirs/${name}`)));
  }

  await guide.through("--adapter ./adapter.mjs");
  await guide.prover.putBatch(555, 1, batchOf((await guide.prover.operations(555)).operations));
  await until(async () => (await rollup.read("lastBatch")) === 1n);

  await guide.through("--adapter era");
  await diamond.write("execute", [guide.json("proof.json")]);
  expect(await diamond.read("getFirstUnprocessedPriorityTx")).to.equal(1002n);

  const era = await node.deploy(artifact("test/support/EraHarness"), 1000);
  const { itemHashes } = guide.json("proof.json");
  await era.write("appendAll", [itemHashes]);
  await era.write("consumeEach", [[1000], [{ leftPath: [itemHashes[1]], rightPath: [itemHashes[0]], itemHashes }]]);
  guide.save(
    "era.json",
    JSON.stringify(await era.read("commitment"), (_, v) => (typeof v === "bigint" ? Number(v) : v)),
  );
}

async function migration(open) {
  const [l1, gateway, second] = await Promise.all([31337, 505, 506].map((chainId) => startNode({ chainId })));
  const rollup = await deployRollup(l1);
  const operations = await rollup.request(3);
  const relayer = accounts[2];
  const messengerOn = async (node) =>
    (await node.deploy(artifact("contracts/gateway/RelayedMessenger"), admin.address, relayer.address)).address;
  const stack = await opStack(l1, gateway, { predeployed: true });
  const { anchors } = await foreignAnchors(l1, second);
  const guide = await open({
    nodes: { 8545: l1, 8546: gateway },
    env: {
      ...signerOf(l1, admin),
      PRIORITY_TREE_ADDRESS: rollup.address,
      EXECUTOR: executor.address,
      EXECUTOR_KEY: executor.key,
      RELAYER: relayer.address,
      REGISTRY: stack.anchors.opRegistry,
      L1_ANCHOR: anchors.l1Anchor,
      GATEWAY_ANCHOR: anchors.gatewayAnchor,
      L1_MESSENGER: await messengerOn(l1),
      GATEWAY_MESSENGER: await messengerOn(second),
      BRIDGE_FEE: 0,
      BRIDGE_OPTIONS: "0x1234",
    },
  });
  async function executes(number, taken, layer) {
    await until(() => guide.prover.putBatch(270, number, batchOf(taken)));
    await until(async () => (await guide.prover.batch(270, number)).layer === layer);
  }
  async function signed(file, node) {
    await guide.through(file);
    const { chainId, to, value, data } = guide.json(file);
    expect(chainId, file).to.equal(node.chainId);
    await node.send({ to, value: BigInt(value), data });
  }

  const flows = { down: true, up: true, running: true };
  const running = (async () => {
    for (; flows.running; await sleep(500)) {
      if (flows.down) await stack.down();
      if (flows.up) await stack.up();
    }
  })();
  const stopStack = () => Object.assign(flows, { running: false }) && running;
  defer(stopStack);

  await guide.through("gateway enter");
  await executes(1, operations.slice(0, 2), "gateway");
  await guide.through("gateway leave");
  expect(await rollup.read("firstUnexecuted")).to.equal(2n);

  await signed("enter.json", l1);
  await signed("leave.json", gateway);
  await signed("resume.json", l1);
  expect(await rollup.read("status")).to.include({ settling: true, epoch: 2n });

  // While the Gateway hears nothing of L1, the entry cannot be delivered.
  flows.down = false;
  await rollup.write("enter", ["0x"]);
  await guide.through("gateway leave");

  flows.down = true;
  await rollup.write("enter", ["0x"]);
  await executes(2, operations.slice(2), "gateway");
  // The Gateway goes on making blocks, and none of them reaches L1.
  flows.up = false;
  await guide.through("--announce");
  await l1.rpc("evm_mine", Number(await rollup.read("forcedResumeAt")));
  await guide.through("gateway force-resume");
  expect(await rollup.read("status")).to.include({ settling: true, firstUnexecuted: 3n, lastBatch: 2n });

  const last = await rollup.request(1);
  await rollup.write("enter", ["0x"]);
  await executes(3, last, "gateway");
  await stopStack();
  await gateway.stop();
  await guide.through("--announce");
  await l1.rpc("evm_mine", Number(await rollup.read("forcedResumeAt")));
  await guide.through("--first-unexecuted");
  expect(await rollup.read("status")).to.include({ firstUnexecuted: 4n, lastBatch: 3n });
  await executes(4, await rollup.request(1), "l1");
  await guide.sh(`export PRIORITY_TREE_GATEWAY_RPC_URL=${second.url}`);
}

async function timelock(open) {
  const node = await startEvmNode({ finality: 1 });
  defer(node.stop);
  const guide = await open({ nodes: { 8545: node }, packages: ["@safe-global/safe-smart-account", "solc"] });
  await guide.through("priority-tree run");
  const { address } = guide.json("inbox.json");
  const inbox = await deployRollup(node, { at: address });

  /** A request goes through the prover with its proof, and this account sends its batch. */
  async function executes(number, account) {
    const operations = await inbox.request(1);
    await node.finalize();
    const commitment = `0x${`${number}`.repeat(64)}`;
    const batch = batchOf(operations, { commitment });
    const data = await signBatches(
      new Wallet(admin.key),
      await inbox.read("lastBatchCommitment"),
      [{ number, ...batch }],
      270,
    );
    await until(() => guide.prover.putBatch(270, number, batch));
    await guide.prover.putPayload(270, number, { commitment, data });
    await until(async () => (await guide.prover.batch(270, number)).status === "executed");
    const { transactionHash: hash } = await guide.prover.batch(270, number);
    expect((await node.client.getTransaction({ hash })).from).to.equal(account.address.toLowerCase());
  }

  await guide.through("admin cancel");
  expect(await inbox.read("feeParameters")).to.include({ baseFee: parseEther("0.0001"), burst: 2000 });
  const before = await implementationOf(node, address);
  await guide.through("upgrade");
  expect(await implementationOf(node, address)).to.not.equal(before);
  await executes(1, executor);

  await guide.through("--signer-url");
  await executes(2, accounts[2]);

  await guide.through("priority-tree audit");
  const { findings, worstWait, layers } = guide.json("audit.json");
  expect(findings.map(({ code }) => code)).to.have.members(["admin", "upgradeable"]);
  expect(worstWait.seconds).to.equal(6 * 86_400);
  expect(layers[0].executors).to.have.members([layers[0].hatch.address, accounts[2].address]);
}

/** Each page with its story: what the reader brings, and what happens between blocks. Blocks that are left run after it. */
const PAGES = {
  "docs/deploying.md": deploying,
  "docs/timelock.md": timelock,
  "docs/dev.md": dev,
  "docs/rollup.md": rollupGuide,
  "docs/bridge.md": (open) => open(),
  "docs/sequencer.md": sequencer,
  "docs/own-rollup.md": ownRollup,
  "docs/migration.md": migration,
};

describe("the guides", function () {
  this.timeout(300_000);
  afterEach(cleanUp);

  for (const [page, story] of Object.entries(PAGES)) {
    it(`${page} works as written`, async () => {
      let guide;
      await story(async (options) => (guide = await openGuide(page, options)));
      await guide.finish();
    });
  }

  it("may hold no block without a mark, or without a reason not to run", () => {
    for (const before of ["", "Text.\n", "<!-- not run -->\n", "<!-- run -->\n\nText.\n"]) {
      expect(() => blocksOf(`${before}\`\`\`sh\nls\n\`\`\`\n`), before).to.throw("no mark");
    }
  });
});

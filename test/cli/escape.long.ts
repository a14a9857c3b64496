// A user with the built command and an account with no role, against an operator with the built command and the library.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { escapeHatchAbi, gatewayInboxAbi, ProverClient } from "@priority-tree/client";
import { HATCH_DEFAULTS, ROLES } from "@priority-tree/protocol";
import { runSequencer } from "@priority-tree/sequencer";
import { rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { concat, decodeErrorResult, encodeFunctionData, getAddress, keccak256, zeroHash } from "viem";
import { flagsOf, opStack } from "../prover/moves/stacks.ts";
import { accounts, artifact } from "../support/anvil.ts";
import { installHatch, passTimeOnAll } from "../support/hatch.ts";
import { leavesOf } from "../support/rival.ts";
import { admin, cleanUp, defer, deployRollup, executor, startNode, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { CHAIN, runner } from "./harness.ts";

const [, , user, relayer, racer] = accounts;
const DAY = 86_400;
/** The operator executes two operations. Four more are ahead of the user's, and two behind it. */
const [HEAD, INDEX, TOTAL, QUOTA] = [2, 6, 9, 2];
const PATIENT = { timeout: 120_000, interval: 100 };
const NO_PROOF = { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };

const commit = (parent, hashes) => keccak256(concat([parent, rollingHash(hashes)]));

/** Notes each batch, and takes long enough over it for a racer to have many tries. */
const provingModule = (log) => `
  import { appendFileSync } from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  import { concat, keccak256 } from ${JSON.stringify(import.meta.resolve("viem"))};
  export default async function ({ layer, operations, parent, priorityOperationsHash }) {
    appendFileSync(${JSON.stringify(log)}, layer + " " + operations.map(({ index }) => index) + "\\n");
    await sleep(1000);
    return keccak256(concat([parent, priorityOperationsHash]));
  }`;

/** An inbox on L1, and the same for the layer that will settle, which gets a hatch around the example verifier. */
async function deployChain(layer, { byProofs = false } = {}) {
  const l1 = await startNode();
  const node = layer === "l1" ? l1 : await startNode({ chainId: 505 });
  const rollup = await deployRollup(l1);
  const as = ({ key }, more) =>
    runner({
      ETH_RPC_URL: l1.url,
      PRIORITY_TREE_ADDRESS: rollup.address,
      PRIORITY_TREE_PRIVATE_KEY: key,
      ...(node !== l1 && { PRIORITY_TREE_GATEWAY_RPC_URL: node.url }),
      ...more,
    });
  const stack = byProofs ? await opStack(l1, node) : undefined;
  const roles = ["--executor", executor.address, ...flagsOf(stack?.anchors ?? { relayer: relayer.address })];
  const inbox =
    node === l1
      ? rollup
      : node.contract(gatewayInboxAbi, (await as(admin).json("gateway", "deploy", ...roles)).address);
  await as(admin).json("admin", "set-commitment", "--batch", 0, "--commitment", zeroHash);
  const verifier = await node.deploy(artifact("contracts/examples/HashChainVerifier"), inbox.address);
  const settings = ["--layer", layer, "--verifier", verifier.address, "--quota", QUOTA];
  // The commands neither put a hatch over a relayer nor enter such a Gateway, but chains that have one are served.
  const { address } =
    node === l1 || byProofs
      ? await as(admin).json("hatch", "deploy", ...settings)
      : await installHatch(node, inbox, { ...HATCH_DEFAULTS, verifier, quota: QUOTA });
  const hatch = node.contract(escapeHatchAbi, getAddress(address));
  const pass = (seconds) => passTimeOnAll([...new Set([l1, node])], seconds);
  return { l1, node, stack, rollup, inbox, hatch, as, pass };
}

async function serve(account, ...flags) {
  const service = await account.serve(...flags);
  defer(() => service.stop("SIGKILL"));
  return service;
}

/** The operator's prover and sequencer, which keep their database, journal and L2 when they are started again. */
function operatorOf({ as }) {
  const [db, journal] = [join(tempFolder(), "prover.db"), new Map()];
  const operator = {
    /** The hashes of each batch that L2 has run. */
    l2: [],
    problems: [],
    /** Of its own accord, the sequencer takes no operation from this index on, and seals empty batches instead. */
    censorsFrom: Number.POSITIVE_INFINITY,
    async startProver() {
      const keys = as(executor, { PRIORITY_TREE_RELAYER_PRIVATE_KEY: relayer.key });
      operator.service = await serve(keys, "--db", db);
    },
    startSequencer() {
      const stopping = new AbortController();
      const running = runSequencer({
        prover: new ProverClient({ url: operator.service.url }),
        chain: CHAIN,
        journal,
        signal: stopping.signal,
        onProblem: ({ code }) => operator.problems.push(code),
        rollback: (number) => operator.l2.splice(number - 1),
        execute({ operations, executed, parentCommitment = zeroHash }) {
          const taken = operations.filter(({ index }) => executed || index < operator.censorsFrom);
          operator.l2.push(taken.map(({ hash }) => hash));
          return { operationCount: taken.length, commitment: commit(parentCommitment, operator.l2.at(-1)) };
        },
      });
      operator.stopSequencer = () => {
        stopping.abort();
        return running;
      };
      defer(operator.stopSequencer);
    },
  };
  return operator;
}

/** An executor that keeps sending proven empty batches, to the inbox and to the hatch. It goes on when it is refused. */
async function startRacer({ node, inbox, hatch }) {
  await inbox.write("grantRole", [ROLES.EXECUTOR_ROLE, racer.address]);
  const race = { wins: 0, refusals: new Set(), isOn: true };
  async function attempt({ address: to, abi }) {
    const [last, parent] = await Promise.all([inbox.read("lastBatch"), inbox.read("lastBatchCommitment")]);
    const batch = { number: last + 1n, operationCount: 0, priorityOperationsHash: rollingHash([]) };
    const args = [[{ ...batch, commitment: commit(parent, []) }], NO_PROOF];
    const call = { from: racer.address, to, data: encodeFunctionData({ abi, functionName: "executeBatches", args }) };
    const refusal = await node.rpc("eth_call", call).then(
      () => undefined,
      (error) => decodeErrorResult({ abi, data: error.data }).errorName,
    );
    if (refusal) race.refusals.add(refusal);
    // The operator's prover may have been quicker.
    else if (await node.send({ ...call, gas: 500_000 }).catch(() => false)) race.wins++;
  }
  const running = (async () => {
    while (race.isOn) {
      for (const contract of [inbox, hatch]) await attempt(contract);
      await sleep(200);
    }
  })();
  race.stop = () => {
    race.isOn = false;
    return running;
  };
  defer(race.stop);
  return race;
}

/** Takes a user from the request to an open hatch. `onReport` runs while the clock does. */
async function openHatch({ node, rollup, inbox, hatch, as, pass }, operator, onReport) {
  const { json } = as(user);
  await rollup.request(INDEX - HEAD);
  const { transactionHash } = await json("request", "--target", user.address);
  await rollup.request(TOTAL - INDEX - 1);
  const early = await json("escape", transactionHash);
  expect(early).to.include({ index: INDEX, state: "early", ahead: INDEX - HEAD });

  await pass(DAY);
  const steps = [];
  await until(async () => {
    const outcome = await json("escape", transactionHash);
    steps.push(...outcome.steps.map(({ name }) => name));
    return outcome.state === "waiting";
  }, PATIENT);
  expect(steps).to.deep.equal(inbox === rollup ? ["report"] : ["checkpoint", "report"]);
  const opensAt = Number(await hatch.read("opensAt", INDEX));
  await until(async () => (await operator.service.prover.explain(CHAIN, INDEX)).deadline.opensAt === opensAt, PATIENT);
  const { stdout } = await runner({}).cli("status", "--prover-url", operator.service.url);
  const time = new Date(opensAt * 1000).toISOString().replace(".000", "");
  expect(stdout).to.match(new RegExp(`Operation ${INDEX} +can open at ${time}; execute 5 by .*, 0\\.21 an hour`));
  await onReport();

  await pass(DAY);
  const opened = await json("escape", transactionHash);
  expect(opened).to.include({ state: "open", callsLeft: 3 });
  const { blockNumber } = await node.client.getTransactionReceipt({ hash: opened.steps[0].transactionHash });
  return { transactionHash, openedIn: blockNumber };
}

/** The chain's own record of each batch. */
async function executions({ node, inbox: { abi, address } }) {
  const logs = await node.client.getContractEvents({ abi, address, eventName: "BatchExecuted", fromBlock: 0n });
  return logs.map(({ args, ...log }) => ({ ...log, from: Number(args.from), to: Number(args.to) }));
}

async function expectEscape(chain, { transactionHash, openedIn }, ...sealing) {
  const { node, inbox, as } = chain;
  expect(await inbox.read("hasRole", ROLES.EXECUTOR_ROLE, user.address)).to.equal(false);
  const service = await serve(as(user), "--db", ":memory:", "--permissionless", ...sealing);
  await until(async () => (await inbox.read("firstUnexecuted")) > INDEX, PATIENT);
  expect(await as(user).json("escape", transactionHash)).to.include({ state: "executed" });

  const since = (await executions(chain)).filter(({ blockNumber }) => blockNumber > openedIn).slice(0, 3);
  const senderOf = async ({ transactionHash: hash }) => (await node.client.getTransaction({ hash })).from;
  expect(since.map(({ from, to }) => `${from}-${to}`)).to.deep.equal(["2-4", "4-6", "6-7"]);
  expect(await Promise.all(since.map(senderOf))).to.deep.equal(Array(3).fill(user.address.toLowerCase()));
  return service;
}

/** The rest of the queue and a new request execute by the operator's key, and its L2 has run what the chain did. */
async function expectOperatorToCarryOn(chain, operator) {
  const { node, rollup, inbox, hatch } = chain;
  await rollup.request(1);
  await until(async () => (await inbox.read("firstUnexecuted")) === BigInt(TOTAL + 1), PATIENT);
  expect(await hatch.read("isOpen")).to.equal(false);
  const [all, leaves] = [await executions(chain), await leavesOf(rollup)];
  const { from } = await node.client.getTransaction({ hash: all.at(-1).transactionHash });
  expect(from).to.equal(executor.address.toLowerCase());
  expect(operator.l2.slice(0, all.length)).to.deep.equal(all.map(({ from, to }) => leaves.slice(from, to)));
  expect(operator.problems).not.to.include("other_commitment");
  await until(async () => (await operator.service.prover.chain(CHAIN)).hatches[0].reports === 0, PATIENT);
}

for (const layer of ["l1", "gateway"]) {
  describe(`a user with no role, on ${layer}`, function () {
    this.timeout(600_000);
    let chain, operator;
    afterEach(cleanUp);

    beforeEach(async () => {
      chain = await deployChain(layer);
      operator = operatorOf(chain);
      await operator.startProver();
      if (layer === "gateway") {
        await chain.rollup.write("enter", ["0x"]);
        await chain.as(admin).json("gateway", "wait", "--for", "gateway");
      }
      operator.startSequencer();
      await chain.rollup.request(HEAD);
      await until(async () => (await chain.inbox.read("firstUnexecuted")) === BigInt(HEAD), PATIENT);
    });

    it("gets through a dead sequencer, which then carries on", async () => {
      await operator.stopSequencer();
      // Until the report, the operator's prover is the relayer of the user's checkpoint.
      const opening = await openHatch(chain, operator, () => operator.service.stop("SIGKILL"));
      await expectEscape(chain, opening, "--seal", "hash-chain");
      expect(await chain.inbox.read("firstUnexecuted"), "no more than was due").to.equal(BigInt(INDEX + 1));

      await operator.startProver();
      operator.startSequencer();
      await expectOperatorToCarryOn(chain, operator);
    });

    // test/prover/hatch/sending.test.ts shows this on L1.
    if (layer === "gateway") {
      it("needs no prover if the operator comes back while the hatch is open", async () => {
        await operator.stopSequencer();
        await openHatch(chain, operator, () => operator.service.stop("SIGKILL"));
        await operator.startProver();
        await until(async () => (await operator.service.prover.chain(CHAIN)).hatches[0].open, PATIENT);
        operator.startSequencer();
        await expectOperatorToCarryOn(chain, operator);
        const { transactionHash: hash } = (await executions(chain)).find(({ from }) => from === HEAD);
        const sent = await chain.node.client.getTransaction({ hash });
        expect(sent).to.include({ from: executor.address.toLowerCase(), to: chain.hatch.address.toLowerCase() });
      });
    }

    it("gets through a sequencer that races with empty batches, which then carries on", async () => {
      const [module, proofs] = ["commit.mjs", "proofs.log"].map((name) => join(tempFolder(), name));
      writeFileSync(module, provingModule(proofs));
      operator.censorsFrom = HEAD;
      const race = await startRacer(chain);
      const opening = await openHatch(chain, operator, () => until(() => race.wins >= 2, PATIENT));
      race.refusals.clear();
      await expectEscape(chain, opening, "--seal", module);
      expect([...race.refusals]).to.include.members(["BatchNotProven", "QuotaNotMet"]);
      expect(readFileSync(proofs, "utf8"), "no proof was wasted").to.equal(`${layer} 2,3\n${layer} 4,5\n${layer} 6\n`);

      await race.stop();
      operator.censorsFrom = Number.POSITIVE_INFINITY;
      await expectOperatorToCarryOn(chain, operator);
    });
  });
}

describe("a user with no role, on a Gateway that moves by proofs", function () {
  this.timeout(600_000);
  afterEach(cleanUp);

  it("carries the checkpoint and gets through, with the operator's prover and sequencer gone", async () => {
    const chain = await deployChain("gateway", { byProofs: true });
    const { l1, node, stack, rollup, inbox, as, pass } = chain;
    const operator = operatorOf(chain);
    await operator.startProver();
    await rollup.request(HEAD);
    const entering = as(admin).json("gateway", "enter");
    await until(async () => !(await rollup.read("status")).settling, PATIENT);
    await stack.down();
    await entering;
    operator.startSequencer();
    await until(async () => (await inbox.read("firstUnexecuted")) === BigInt(HEAD), PATIENT);
    await operator.stopSequencer();
    await operator.service.stop("SIGKILL");

    const { json, cli } = as(user);
    await rollup.request(INDEX - HEAD);
    const { transactionHash } = await json("request", "--target", user.address);
    await pass(DAY);
    const namesOf = ({ steps }) => steps.map(({ name }) => name);
    const sent = await json("escape", transactionHash);
    expect(namesOf(sent)).to.deep.equal(["checkpoint"]);
    await l1.mine(100);
    expect(await json("escape", transactionHash)).to.include({ state: "in_transit", waitingFor: "anchor" });
    expect((await cli("escape", transactionHash)).stdout).to.include("waits for the Gateway's L1Block to reach it");

    await stack.down();
    const reported = await json("escape", transactionHash);
    expect(namesOf(reported)).to.deep.equal(["advance", "relay", "report"]);
    await pass(DAY);
    const opened = await json("escape", transactionHash);
    expect(opened).to.include({ state: "open" });
    const { blockNumber } = await node.client.getTransactionReceipt({ hash: opened.steps[0].transactionHash });
    await expectEscape(chain, { transactionHash, openedIn: blockNumber }, "--seal", "hash-chain");
  });
});

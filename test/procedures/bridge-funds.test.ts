import { existsSync } from "node:fs";
import { join } from "node:path";
import { l1BridgeAbi, l1BridgeBytecode, l2BridgeAbi } from "@priority-tree/client";
import { expect } from "chai";
import { encodeFunctionData, getAddress, keccak256, parseEther, toHex, zeroAddress } from "viem";
import { accounts, artifact, startAnvil } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { deployLenientVerifier } from "../support/hatch.ts";
import { executeAsRival, rivalCall } from "../support/rival.ts";
import { admin, cleanUp, executor, tempFolder } from "../support/rollup.ts";
import { DELAY, putUnderTimelock, twoChains } from "../timelock/support.ts";
import { deployChain, link } from "./support.ts";

const stranger = accounts[3];
const FALSE_COMMITMENT = keccak256("0x01");
const RETIRE = ["admin", "retire"];
const abandoning = (...bridges) => bridges.flatMap(({ address }) => ["--abandon-bridge", address]);

describe("a bridge's funds", function () {
  this.timeout(180_000);
  const chains = twoChains();
  let l2, verifier;
  before(async () => {
    l2 = await startAnvil({ chainId: 270 });
    verifier = (await deployLenientVerifier(chains.l1)).address;
  });
  after(() => l2.stop());
  afterEach(cleanUp);

  const trueCommitment = async () => (await l2.client.getBlock()).hash;
  const passes = ({ error }) => expect(error).to.equal(undefined);

  async function addBridge({ address, read }) {
    const half = [stranger.address, keccak256("0x")];
    const bridge = await chains.l1.deploy({ abi: l1BridgeAbi, bytecode: l1BridgeBytecode }, address, ...half);
    return {
      address: getAddress(bridge.address),
      async deposit() {
        const value = (await read("quote", 450_000n, 100n)) + parseEther("1");
        await bridge.write("deposit", [admin.address, 0n], { value });
      },
      async depositToken() {
        const token = await chains.l1.deploy(artifact("test/bridge/OddToken"));
        await token.write("mint", [admin.address, 500n]);
        await token.write("approve", [bridge.address, 500n]);
        await bridge.write("depositToken", [token.address, admin.address, 500n], { value: parseEther("0.01") });
        return token;
      },
    };
  }

  async function bridged({ isFunded = true } = {}) {
    const chain = await deployChain(chains.l1, { verifier });
    const bridge = await addBridge(chain.rollup);
    if (isFunded) await bridge.deposit();
    const run = chains.commandsFor(chain.rollup, admin);
    const replace = (...more) =>
      run("deploy", "--l2-chain-id", 270, "--from-inbox", chain.rollup.address, "--verifier", verifier, ...more);
    return { ...chain, bridge, run, replace, holding: `The bridge ${bridge.address} holds 1 ETH` };
  }

  describe("stop a retirement", () => {
    it("and a replacement, until each bridge is given up by name", async () => {
      const { rollup, bridge, run, replace, holding } = await bridged();
      const token = await bridge.depositToken();
      // Anyone can add a bridge, and a token that answers nothing.
      const other = await addBridge(rollup);
      await chains.l1.rpc("anvil_setCode", (await other.depositToken()).address, "0xfe");
      await rollup.request(3);
      const heads = await chains.heads();
      expect((await run(...RETIRE)).error)
        .to.include(`${holding} and 500 units of the token ${getAddress(token.address)}.`)
        .and.include(`${other.address} holds an unknown number`)
        .and.match(/priority-tree upgrade.*withdraw.*--abandon-bridge/);
      expect((await run(...RETIRE, ...abandoning(other))).error)
        .to.include(holding)
        .and.not.include(other.address);
      expect(await chains.heads()).to.eql(heads);

      passes(await run(...RETIRE, ...abandoning(bridge, other)));
      expect((await replace()).error).to.include(holding);
      passes(await replace(...abandoning(bridge, other)));
    });

    it("that deploy would make by itself", async () => {
      const { run, replace, holding } = await bridged();
      passes(await run("admin", "revoke", "--from", executor.address));
      const heads = await chains.heads();
      expect((await replace()).error).to.include(holding);
      expect(await chains.heads()).to.eql(heads);
    });

    it("only while it holds some, and no other sender does", async () => {
      const { rollup, bridge, run } = await bridged();
      const token = await bridge.depositToken();
      const wallet = await chains.l1.deploy(artifact("test/support/contracts/ContractWallet"));
      const args = [0n, stranger.address, 1n];
      const deposit = encodeFunctionData({ abi: l2BridgeAbi, functionName: "finalizeDeposit", args });
      const request = { functionName: "requestOperation", args: [stranger.address, 450_000n, 0n, deposit] };
      const value = await rollup.read("quote", 450_000n, 100n);
      await wallet.write("execute", [rollup.address, value, encodeFunctionData({ ...rollup, ...request })], { value });
      await chains.l1.rpc("anvil_setBalance", wallet.address, "0x1");
      await chains.l1.rpc("anvil_impersonateAccount", bridge.address);
      const empty = async () => {
        await chains.l1.rpc("anvil_setBalance", bridge.address, "0x0");
        await chains.l1.mine();
      };
      await empty();
      expect((await run(...RETIRE)).error).to.include("holds 500 units");
      await chains.l1.rpc("anvil_setBalance", bridge.address, toHex(parseEther("1")));
      await token.write("transfer", [admin.address, 500n], { from: bridge.address });
      await empty();
      passes(await run(...RETIRE));
    });

    it("before a Safe's file is written", async () => {
      const { rollup, bridge, holding } = await bridged();
      const file = join(tempFolder(), "safe.json");
      const sign = (...more) => chains.commandsFor(rollup)(...RETIRE, "--safe-file", file, ...more);
      expect((await sign()).error).to.include(holding);
      expect(existsSync(file)).to.equal(false);
      passes(await sign(...abandoning(bridge)));
      expect(existsSync(file)).to.equal(true);
    });

    it("that waits in a timelock, if they come during its delay", async () => {
      const { rollup, bridge, run, holding } = await bridged({ isFunded: false });
      await putUnderTimelock(rollup);
      const { operation } = (await run(...RETIRE)).timelock;
      await bridge.deposit();
      await chains.pass(DELAY);
      const { error, said } = await run(...RETIRE);
      expect(error).to.include(holding);
      expect(said).to.include(operation);
      expect((await run(...RETIRE, ...abandoning(bridge))).timelock).to.include({ operation, state: "executed" });
    });

    it("although a node cuts, lacks or refuses what is asked", async () => {
      const { rollup, bridge, run, holding } = await bridged({ isFunded: false });
      await rollup.request(1);
      await bridge.deposit();
      for (let round = 0; round < 3; round++) {
        await chains.l1.mine(20);
        await rollup.request(1);
      }
      const proxy = await startProxy(chains.l1);
      const retire = (...more) => run(...RETIRE, "--rpc-url", proxy.url, ...more);
      const keeping = (keep) => async (call, forward) =>
        call.method === "eth_getLogs" ? { result: keep((await forward(call)).result) } : undefined;

      proxy.fault = keeping((logs) => logs.slice(-2));
      expect((await retire()).error).to.include(holding);
      for (const refused of ["eth_getCode", "eth_getBalance"]) {
        proxy.fault = ({ method, params }) =>
          method === refused && params[1] !== "latest" ? { error: { code: -32000, message: "It broke." } } : undefined;
        expect((await retire()).error).to.include("It broke");
      }
      proxy.fault = keeping((logs) => logs.filter(({ topics }) => Number(topics[1]) !== 1));
      expect((await retire()).error).to.match(/No node has the log of operation 1.*--abandon-bridge all/);
      expect((await retire("--rpc-url", chains.l1.url)).error).to.include(holding);
      passes(await retire("--abandon-bridge", "all"));
    });
  });

  it("keep the verifier, and let one back in only over a true commitment", async () => {
    const { rollup, bridge, run, holding } = await bridged();
    const setting = (address) => ["admin", "set-verifier", "--verifier", address];
    expect((await run(...setting(zeroAddress))).error).to.include(holding);
    passes(await run(...setting(zeroAddress), ...abandoning(bridge)));

    await executeAsRival(rollup, 1, FALSE_COMMITMENT);
    for (const words of [setting(verifier), ["hatch", "deploy", "--verifier", verifier]]) {
      expect((await run(...words)).error).to.include(`${executor.address} can commit any state`);
    }
    const restore = (...more) => run(...setting(verifier), ...more);
    passes(await run("admin", "revoke", "--from", executor.address));
    expect((await restore()).error).to.match(/no verifier has seen.*--l2-rpc-url/);
    expect((await restore("--l2-rpc-url", l2.url)).error).to.include("is not the hash of a block");

    passes(await run("admin", "grant", "--to", executor.address));
    await rollup.request(1);
    await executeAsRival(rollup, 1, await trueCommitment());
    passes(await run("admin", "revoke", "--from", executor.address));
    passes(await restore("--l2-rpc-url", l2.url));
  });

  it("are guarded while the bridge is empty, since a false commitment could be pinned for later deposits", async () => {
    const { bridge, run } = await bridged();
    await chains.l1.rpc("anvil_setBalance", bridge.address, "0x0");
    await chains.l1.mine();
    const setting = (address, ...more) => run("admin", "set-verifier", "--verifier", address, ...more);
    const empty = `The bridge ${bridge.address} is empty, but still takes deposits.`;
    expect((await run("admin", "set-commitment", "--batch", 0, "--commitment", FALSE_COMMITMENT)).error).to.include(
      empty,
    );
    expect((await setting(zeroAddress)).error).to.include(empty);
    passes(await setting(zeroAddress, ...abandoning(bridge)));
    expect((await setting(verifier)).error).to.include(`${executor.address} can commit any state`);
  });

  it("let the admin state only a commitment that L2 has", async () => {
    const { run, holding } = await bridged();
    const state = (...more) => run("admin", "set-commitment", "--batch", 0, "--commitment", ...more);
    expect((await state(FALSE_COMMITMENT)).error).to.include(holding);
    expect((await state(FALSE_COMMITMENT, "--l2-rpc-url", l2.url)).error).to.include("is not the hash of a block");
    expect((await state(FALSE_COMMITMENT, "--l2-rpc-url", chains.l1.url)).error).to.include("is a node of chain");
    passes(await state(await trueCommitment(), "--l2-rpc-url", l2.url));
  });

  it("keep a Gateway's verifier", async () => {
    const chain = await bridged();
    await link(chain, chains.gateway, { verifier: (await deployLenientVerifier(chains.gateway)).address });
    const removal = ["admin", "set-verifier", "--layer", "gateway", "--verifier", zeroAddress];
    expect((await chain.run(...removal)).error).to.include(chain.holding);
  });

  it("stay off a Gateway without a verifier, and have what comes back from one confirmed", async () => {
    const chain = await bridged();
    const { rollup, bridge, run, holding } = chain;
    const { gateway, deliver } = await link(chain, chains.gateway);
    const enter = ["gateway", "enter", "--no-wait", "--drop-verifier"];
    expect((await run(...enter)).error).to.include(holding);
    passes(await run(...enter, ...abandoning(bridge)));
    await deliver("gateway");
    const call = await rivalCall(rollup, 1, await trueCommitment(), undefined);
    await chains.gateway.send({ ...call, to: gateway.address, from: executor.address });

    const leave = ["gateway", "leave", "--no-wait"];
    passes(await run(...leave));
    passes(await run("gateway", "force-resume", "--announce"));
    await chains.pass(7 * 86_400);
    expect((await run("gateway", "force-resume")).error).to.match(/holds 1 ETH.*no verifier has seen/);
    await deliver("l1");
    expect((await run(...leave)).error).to.match(/holds 1 ETH.*no verifier has seen/);
    expect(await run(...leave, "--l2-rpc-url", l2.url)).to.include({ settlement: "l1" });
  });

  it("trust a Gateway's verifier only from a parent that L1 knew", async () => {
    async function returnFromProvenStay(chain) {
      const onGateway = { verifier: (await deployLenientVerifier(chains.gateway)).address };
      const { gateway, deliver } = await link(chain, chains.gateway, onGateway);
      passes(await chain.run("gateway", "enter", "--no-wait"));
      await deliver("gateway");
      const call = await rivalCall(chain.rollup, 1, FALSE_COMMITMENT, undefined);
      await chains.gateway.send({ ...call, to: gateway.address, from: executor.address });
      passes(await chain.run("gateway", "leave", "--no-wait"));
      await deliver("l1");
      return chain.run("gateway", "leave", "--no-wait");
    }
    expect((await returnFromProvenStay(await bridged())).error).to.match(/holds 1 ETH.*no verifier has seen/);

    const known = await bridged();
    await executeAsRival(known.rollup, 0, await trueCommitment());
    expect(await returnFromProvenStay(known)).to.include({ settlement: "l1" });
  });
});

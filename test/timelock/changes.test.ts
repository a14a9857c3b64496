// Changes that meet each other, or the passing of time, in a timelock; and a multisig in front of it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROLES } from "@priority-tree/protocol";
import { expect } from "chai";
import { encodeFunctionData, getAddress, toEventSelector, toHex, zeroAddress, zeroHash } from "viem";
import { addHatch, deployChain, link } from "../procedures/support.ts";
import { accounts, artifact } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { deployLenientVerifier } from "../support/hatch.ts";
import { admin, cleanUp, executor, tempFolder } from "../support/rollup.ts";
import { DELAY, putUnderTimelock, twoChains } from "./support.ts";

const stranger = accounts[3];
const SET_FEE = ["admin", "set-fee", "--base-fee", "7wei"];
const GRANT = ["admin", "grant", "--to", stranger.address];

describe("the admin's changes", () => {
  const chains = twoChains();
  afterEach(cleanUp);
  const lenient = async () => getAddress((await deployLenientVerifier(chains.l1)).address);
  const isExecutor = (contract, { address }) => contract.read("hasRole", ROLES.EXECUTOR_ROLE, address);

  async function timelocked(chain = undefined, roles = {}) {
    const { rollup } = chain ?? (await deployChain(chains.l1));
    const timelock = await putUnderTimelock(rollup, roles);
    const run = chains.commandsFor(rollup, admin);
    async function complete(...words) {
      const { timelock: status, error } = await run(...words);
      expect(status, error).to.include({ state: "scheduled" });
      await chains.pass(DELAY);
      expect((await run(...words)).timelock).to.include({ state: "executed" });
    }
    return { rollup, timelock, run, complete };
  }

  describe("in a timelock", () => {
    it("are refused if they would undo one that waits, until that is cancelled or executed", async () => {
      const { rollup, run, complete } = await timelocked();
      const { operation } = (await run(...SET_FEE)).timelock;
      const other = ["admin", "set-fee", "--burst", 9];
      const cancel = ["admin", "cancel", "--operation", operation];
      for (const words of [other, ["admin", "retire"], [...other, "--unsigned"]]) {
        expect((await run(...words)).error)
          .to.include("changes the fee too")
          .and.include(cancel.join(" "));
      }
      expect(await run(...cancel)).to.have.property("transactionHash");
      expect((await run(...cancel)).error).to.include("No operation");
      await complete(...other);
      await complete(...SET_FEE);
      expect(await rollup.read("feeParameters")).to.include({ baseFee: 7n, burst: 9 });
    });

    it("wait side by side if they set different things, but for a grant and a retirement", async () => {
      const { run } = await timelocked();
      await run(...GRANT);
      expect((await run("admin", "revoke", "--from", stranger.address)).error).to.include("would undo");
      expect((await run("admin", "retire")).error).to.include("who may execute");
      for (const words of [SET_FEE, ["admin", "revoke", "--from", executor.address]]) {
        expect((await run(...words)).timelock).to.include({ state: "scheduled" });
      }
    });

    it("deploy nothing that could not be scheduled", async () => {
      const { rollup, run } = await timelocked();
      const hatch = ["hatch", "deploy", "--verifier", await lenient()];
      const byStranger = chains.commandsFor(rollup, stranger);
      let heads = await chains.heads();
      expect((await byStranger(...hatch)).error).to.include(
        `lacks its proposer role, which is held by ${admin.address}`,
      );
      expect(await chains.heads()).to.eql(heads);

      const { address, timelock } = await run(...hatch);
      heads = await chains.heads();
      expect((await run(...hatch, "--quota", 5)).error).to.include(timelock.operation);
      expect(await run(...hatch, "--quota", 256)).to.deep.include({
        address,
        timelock: { ...timelock, state: "waiting" },
      });
      expect(await chains.heads()).to.eql(heads);
    });

    it("are repeated only with --again, and are no success once they were undone", async () => {
      const { rollup, run, complete } = await timelocked();
      await complete(...SET_FEE);
      expect((await run("admin", "set-fee", "--base-fee", "0.000000007gwei")).timelock).to.include({ state: "done" });
      await complete("admin", "set-fee", "--base-fee", "8wei");
      expect((await run(...SET_FEE)).error).to.include("add --again");
      await complete(...SET_FEE, "--again");
      expect(await rollup.read("feeParameters")).to.include({ baseFee: 7n });

      await complete(...GRANT);
      await chains.commandsFor(rollup, stranger)("admin", "renounce");
      expect((await run(...GRANT)).error).to.include("add --again");
    });

    it("withdraw what the inbox held when that was scheduled, although fees come in", async () => {
      const { rollup, run } = await timelocked();
      const withdraw = ["admin", "withdraw", "--to", stranger.address];
      await chains.l1.rpc("anvil_setBalance", rollup.address, toHex(1000));
      await run(...withdraw);
      await chains.l1.rpc("anvil_setBalance", rollup.address, toHex(1500));
      await chains.pass(DELAY);
      expect((await run(...withdraw)).timelock).to.include({ state: "executed" });
      expect((await run(...withdraw)).timelock).to.include({ state: "done" });
      expect(await chains.l1.client.getBalance({ address: rollup.address })).to.equal(500n);
    });

    it("are found when another tool scheduled them, as a batch of one and with no salt", async () => {
      const { rollup, timelock, run } = await timelocked();
      const args = [ROLES.EXECUTOR_ROLE, stranger.address];
      const data = encodeFunctionData({ abi: rollup.abi, functionName: "grantRole", args });
      await timelock.write("scheduleBatch", [[rollup.address], [0n], [data], zeroHash, zeroHash, DELAY]);
      await chains.pass(DELAY);
      expect((await run(...GRANT)).timelock).to.include({ state: "executed" });
      expect((await run(...GRANT)).timelock).to.include({ state: "done" });
    });

    it("execute although no salt is logged, as before OpenZeppelin 4.9", async () => {
      const { rollup, complete } = await timelocked();
      const salting = toEventSelector("CallSalt(bytes32,bytes32)");
      const { url } = await startProxy(chains.l1, (call, forward) => {
        const wanted = call.method === "eth_getLogs" && call.params[0].topics?.[0];
        if (!Array.isArray(wanted)) return undefined;
        return forward({ ...call, params: [{ ...call.params[0], topics: [wanted.filter((one) => one !== salting)] }] });
      });
      await complete(...SET_FEE, "--rpc-url", url);
      await complete(...SET_FEE, "--rpc-url", url, "--again");
      expect(await rollup.read("feeParameters")).to.include({ baseFee: 7n });
    });

    it("point from a revocation that waits to the way that does not", async () => {
      const { run } = await timelocked();
      expect((await run("admin", "revoke", "--from", executor.address)).said).to.include("admin renounce");
    });

    it("name the move that stays scheduled when its guard fails", async () => {
      const { rollup, run, complete } = await timelocked(await link(await deployChain(chains.l1), chains.gateway));
      const { operation } = (await run("gateway", "enter", "--no-wait")).timelock;
      await complete("admin", "set-verifier", "--verifier", await lenient());
      const { error, said } = await run("gateway", "enter", "--no-wait");
      expect(error).to.include("--drop-verifier");
      expect(said).to.include(`${operation} stays in the timelock`);
      expect(await rollup.read("status")).to.include({ settling: true });
    });

    it("do not call a record discarded because an earlier one was", async () => {
      const chain = await link(await deployChain(chains.l1), chains.gateway);
      await chain.move("gateway");
      await chain.deliver("gateway");
      await chain.move("l1");
      await chain.deliver("l1");
      const { run, complete } = await timelocked(chain);
      await complete("gateway", "discard-record");
      await chain.deliver("l1");
      expect((await run("gateway", "discard-record")).error).to.include("add --again");
    });

    it("meet their guards again before they execute", async () => {
      const chain = await deployChain(chains.l1);
      const address = await addHatch(chain.inbox, { verifier: await lenient() });
      const { rollup, run } = await timelocked(chain);
      const replace = ["hatch", "deploy", "--quota", 5];
      const { operation } = (await run(...replace)).timelock;
      await rollup.request(1);
      await chains.pass(DELAY);
      const { error } = await chains.commandsFor(rollup, stranger)("escape", 0);
      expect(error).to.equal(undefined);

      const refused = await run(...replace);
      expect(refused.error).to.include("--drop-reports");
      expect(refused.said).to.include(`${operation} stays in the timelock`);
      expect(await rollup.read("verifier")).to.equal(address);
      expect((await run(...replace, "--drop-reports")).timelock).to.include({ operation, state: "executed" });
      const back = await run("hatch", "deploy", "--quota", 256);
      expect(back.timelock, back.error).to.include({ state: "scheduled" });
      expect(back.address, "the hatch that still has its report").not.to.equal(address);
    });

    it("execute a retirement whose executor has renounced meanwhile, and none that misses an executor", async () => {
      for (const isMissed of [false, true]) {
        const { rollup, timelock, run } = await timelocked();
        const { operation } = (await run("admin", "retire")).timelock;
        if (isMissed) {
          await chains.l1.rpc("anvil_setBalance", timelock.address, toHex(10n ** 18n));
          await rollup.write("grantRole", [ROLES.EXECUTOR_ROLE, stranger.address], { from: timelock.address });
        } else await chains.commandsFor(rollup, executor)("admin", "renounce");
        await chains.pass(DELAY);
        const { error, timelock: status } = await run("admin", "retire");
        if (isMissed) expect(error).to.include(`admin cancel --operation ${operation}`);
        else expect(status, error).to.include({ state: "executed" });
      }
    });

    it("bring a chain back after one delay, unless strangers could then resume unchecked", async () => {
      for (const isOpen of [false, true]) {
        const chain = await link(await deployChain(chains.l1), chains.gateway);
        await chain.move("gateway");
        await chain.deliver("gateway");
        await putUnderTimelock(chain.gateway);
        const { rollup, run } = await timelocked(chain, isOpen ? { executor: zeroAddress } : {});
        const leave = () => run("gateway", "leave", "--no-wait");
        await leave();
        await chains.pass(DELAY);
        await leave();
        await chain.deliver("l1");
        expect((await leave()).timelock?.state).to.equal(isOpen ? "scheduled" : undefined);
        expect(await rollup.read("status")).to.include({ settling: !isOpen });
      }
    });
  });

  describe("of a multisig that proposes to a timelock", () => {
    async function behindWallet(roles = {}) {
      const wallet = await chains.l1.deploy(artifact("test/support/contracts/ContractWallet"));
      const { rollup, timelock } = await timelocked(undefined, { proposer: wallet.address, ...roles });
      const path = () => join(tempFolder(), "safe.json");
      /** Has the wallet send the file, if one is written. */
      async function sign(...words) {
        const file = path();
        const result = await chains.commandsFor(rollup)(...words, "--safe-file", file);
        if (!existsSync(file)) return result;
        const { meta, transactions } = JSON.parse(readFileSync(file, "utf8"));
        expect(meta.createdFromSafeAddress).to.equal(getAddress(wallet.address));
        expect(transactions.map(({ to }) => to)).to.eql([timelock.address]);
        await wallet.write("execute", [transactions[0].to, BigInt(transactions[0].value), transactions[0].data]);
        return result;
      }
      return { rollup, sign };
    }

    it("are the timelock's calls, need no key, and come only when they would pass", async () => {
      for (const roles of [{}, { executor: zeroAddress }]) {
        const { rollup, sign } = await behindWallet(roles);
        const stage = async () => {
          const { timelock, calls, error } = await sign("admin", "retire");
          return error ?? [timelock.state, calls.length];
        };
        expect([await stage(), await stage()]).to.eql([
          ["unscheduled", 1],
          ["waiting", 0],
        ]);
        await chains.pass(DELAY);
        expect([await stage(), await stage()]).to.eql([
          ["ready", 1],
          ["done", 0],
        ]);
        expect(await isExecutor(rollup, executor)).to.equal(false);
      }
    });

    it("deploy one hatch, however often they are asked for before it has signed", async () => {
      const { rollup } = await behindWallet();
      const words = ["hatch", "deploy", "--verifier", await lenient(), "--unsigned"];
      const first = await chains.commandsFor(rollup, stranger)(...words);
      expect(first.timelock, first.error).to.include({ state: "unscheduled" });
      const heads = await chains.heads();
      expect(await chains.commandsFor(rollup, stranger)(...words)).to.include({ data: first.data });
      expect(await chains.heads()).to.eql(heads);
    });

    it("come in no file for a step that only a key may take", async () => {
      const { rollup, sign } = await behindWallet({ executor: stranger.address });
      await sign(...SET_FEE);
      await chains.pass(DELAY);
      expect((await sign(...SET_FEE)).error).to.include(`executor role, which is held by ${stranger.address}`);
      expect((await chains.commandsFor(rollup, stranger)(...SET_FEE)).timelock).to.include({ state: "executed" });
    });

    it("schedule both calls of the way back, and carry a bridge's fee only when they execute", async () => {
      const chain = await link(await deployChain(chains.l1), chains.gateway);
      await chain.move("gateway");
      await chain.deliver("gateway");
      await putUnderTimelock(chain.gateway);
      await putUnderTimelock(chain.rollup);
      const next = () => chains.commandsFor(chain.rollup)("gateway", "leave", "--bridge-fee", "5wei", "--unsigned");
      for (const node of [chains.gateway, chains.l1]) {
        const { chainId, to, value, data } = await next();
        expect([chainId, value]).to.eql([node.chainId, "0"]);
        await node.send({ to, data });
      }
      expect((await next()).calls).to.eql([]);
      await chains.pass(DELAY);
      expect(await next()).to.include({ chainId: 505, value: "5" });
    });

    it("are cancelled by it, and executed by any key if the timelock allows that", async () => {
      const { rollup, sign } = await behindWallet({ executor: zeroAddress });
      await sign("admin", "cancel", "--operation", (await sign(...GRANT)).timelock.operation);
      expect((await sign(...GRANT)).timelock).to.include({ state: "unscheduled" });
      await chains.pass(DELAY);
      await chains.commandsFor(rollup, stranger)(...GRANT);
      expect(await isExecutor(rollup, stranger)).to.equal(true);
    });
  });

  it("hand the inbox, or its messenger, only to an account that accepts, until that is withdrawn", async () => {
    const { rollup } = await link(await deployChain(chains.l1), chains.gateway, { relayer: admin.address });
    const [byAdmin, byStranger] = [admin, stranger].map((account) => chains.commandsFor(rollup, account));
    const transfer = (to, ...words) => byAdmin("admin", "transfer", "--to", to, ...words);
    expect((await transfer(zeroAddress)).error).to.include("can accept nothing");
    await transfer(stranger.address);
    await transfer(stranger.address, "--messenger");
    await chains.pass(1);
    expect((await byAdmin("admin", "accept")).error).to.include("is not the next admin");
    await transfer(admin.address);
    expect((await byStranger("admin", "accept")).error).to.include("no other is named");
    await byStranger("admin", "accept", "--messenger");
    const messenger = chains.l1.contract(rollup.abi, (await rollup.read("status")).link.messenger);
    expect(await messenger.read("defaultAdmin")).to.equal(stranger.address);
    expect(await rollup.read("defaultAdmin")).to.equal(admin.address);
  });

  describe("are not needed by a key that has leaked, which", () => {
    it("gives up its role on both layers at once", async () => {
      const chain = await link(await deployChain(chains.l1), chains.gateway);
      const { rollup } = await timelocked(chain);
      const { renounced } = await chains.commandsFor(rollup, executor)("admin", "renounce");
      expect(renounced.map(({ chainId }) => chainId)).to.eql([31337, 505]);
      expect([await isExecutor(rollup, executor), await isExecutor(chain.gateway, executor)]).to.eql([false, false]);
    });

    it("may be a relayer's, but not a key without the role", async () => {
      const { rollup } = await link(await deployChain(chains.l1), chains.gateway, { relayer: stranger.address });
      const renounce = (...words) => chains.commandsFor(rollup, stranger)("admin", "renounce", ...words);
      expect((await renounce()).error).to.include("has no executor role");
      expect((await renounce("--role", "relayer", "--layer", "gateway")).renounced).to.have.length(1);
      expect((await renounce("--role", "relayer")).renounced).to.have.length(1);
      expect((await renounce("--role", "relayer")).error).to.include("has no relayer role");
    });
  });
});

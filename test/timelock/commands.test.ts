// Every command of the admin under a timelock: early, cancelled, due, and run once too often.
import { relayedMessengerAbi } from "@priority-tree/client";
import { isRetired, ROLES } from "@priority-tree/protocol";
import { expect } from "chai";
import { getAddress, keccak256, toHex, zeroAddress } from "viem";
import { definitions } from "../../packages/cli/src/settings/define.ts";
import { deployChain, link } from "../procedures/support.ts";
import { accounts } from "../support/anvil.ts";
import { deployLenientVerifier } from "../support/hatch.ts";
import { implementationOf, STOCK } from "../support/proxy.ts";
import { rivalCall } from "../support/rival.ts";
import { admin, deployRollup, executor } from "../support/rollup.ts";
import { commandNamed, DELAY, deployTimelock, putUnderTimelock, twoChains } from "./support.ts";

const COMMITMENT = keccak256("0x01");
const OTHER = accounts[3].address;

describe("under a timelock", () => {
  const chains = twoChains();
  const lenient = async (node) => getAddress((await deployLenientVerifier(node)).address);
  const fresh = () => deployChain(chains.l1);
  const linked = async () => link(await fresh(), chains.gateway, { relayer: admin.address });

  /** The chain settles on the Gateway, which has executed a batch. */
  async function away() {
    const chain = await link(await fresh(), chains.gateway);
    await chain.rollup.request(2);
    const { data } = await rivalCall(chain.rollup, 2, COMMITMENT);
    await chain.move("gateway");
    await chain.deliver("gateway");
    await chains.gateway.send({ to: chain.gateway.address, data, from: executor.address });
    return chain;
  }

  async function closed() {
    const chain = await away();
    await chain.move("l1");
    return chain;
  }

  async function returned() {
    const chain = await closed();
    await chain.deliver("l1");
    return chain;
  }

  async function announced() {
    const chain = await closed();
    await chain.rollup.write("announceForcedResume");
    await chains.pass(7 * 86_400);
    return chain;
  }

  const settles = async (contract) => (await contract.read("status")).settling;

  /**
   * `given` makes the chain. `words` follow the command's name, and `holds` tells whether the change is in force. `on`
   * is the contract that the timelock rules, and `afterwards` the refusal of a command that has nothing left to do.
   */
  const CASES = {
    "admin grant": {
      words: () => ["--to", OTHER],
      holds: ({ rollup }) => rollup.read("hasRole", ROLES.EXECUTOR_ROLE, OTHER),
    },
    "admin grant --role relayer": {
      async given() {
        const chain = await linked();
        const { messenger } = (await chain.rollup.read("status")).link;
        return { ...chain, messenger: { ...chains.l1.contract(relayedMessengerAbi, messenger), node: chains.l1 } };
      },
      on: "messenger",
      words: () => ["--to", OTHER],
      holds: ({ messenger }) => messenger.read("hasRole", ROLES.RELAYER_ROLE, OTHER),
    },
    "admin revoke": {
      words: () => ["--from", executor.address],
      holds: async ({ rollup }) => !(await rollup.read("hasRole", ROLES.EXECUTOR_ROLE, executor.address)),
    },
    "admin transfer": {
      words: () => ["--to", OTHER],
      holds: async ({ rollup }) => (await rollup.read("pendingDefaultAdmin"))[0] === OTHER,
    },
    "admin accept": {
      async given() {
        const [chain, timelock] = [await fresh(), await deployTimelock(chains.l1)];
        await chains.commandsFor(chain.rollup, admin)("admin", "transfer", "--to", timelock.address);
        return { ...chain, timelock };
      },
      holds: async ({ rollup, timelock }) => (await rollup.read("defaultAdmin")) === timelock.address,
      afterwards: "no other is named",
    },
    "admin set-fee": {
      words: () => ["--base-fee", "7wei"],
      holds: async ({ rollup }) => (await rollup.read("feeParameters")).baseFee === 7n,
    },
    "admin set-gas-reserve": {
      words: () => ["--gas", 400_000],
      holds: async ({ rollup }) => Number(await rollup.read("gasReserve")) === 400_000,
    },
    "admin set-verifier": {
      words: async () => ["--verifier", await lenient(chains.l1)],
      holds: async ({ rollup }) => (await rollup.read("verifier")) !== zeroAddress,
    },
    "admin set-verifier --layer gateway": {
      given: linked,
      on: "gateway",
      words: async () => ["--verifier", await lenient(chains.gateway)],
      holds: async ({ gateway }) => (await gateway.read("verifier")) !== zeroAddress,
    },
    "admin set-commitment": {
      words: () => ["--batch", 0, "--commitment", COMMITMENT],
      holds: ({ rollup }) => rollup.read("hasLastBatchCommitment"),
    },
    "admin retire": {
      holds: async ({ rollup, inbox }) =>
        (await isRetired(inbox)) && !(await rollup.read("hasRole", ROLES.EXECUTOR_ROLE, executor.address)),
    },
    "admin retire --cancel": {
      async given() {
        const chain = await fresh();
        await chains.commandsFor(chain.rollup, admin)("admin", "retire");
        return chain;
      },
      holds: async ({ inbox }) => !(await isRetired(inbox)),
    },
    "admin withdraw": {
      async given() {
        const chain = await fresh();
        await chains.l1.rpc("anvil_setBalance", chain.rollup.address, toHex(1000));
        return chain;
      },
      words: () => ["--to", OTHER],
      holds: async ({ rollup }) => (await chains.l1.client.getBalance({ address: rollup.address })) === 0n,
    },
    upgrade: {
      async given() {
        const { address } = await chains.commandsFor({}, admin)("deploy", "--upgradeable", "--l2-chain-id", 270);
        const next = await chains.l1.deploy(STOCK, 270, 3 * 86_400);
        return { rollup: await deployRollup(chains.l1, { at: address }), next: getAddress(next.address) };
      },
      words: ({ next }) => ["--implementation", next],
      holds: async ({ rollup, next }) => (await implementationOf(chains.l1, rollup.address)) === next,
    },
    "hatch deploy": {
      words: async () => ["--verifier", await lenient(chains.l1)],
      holds: async ({ rollup }) => rollup.read("hasRole", ROLES.EXECUTOR_ROLE, await rollup.read("verifier")),
    },
    "gateway deploy --replace": {
      words: () => ["--relayer", admin.address, "--admin", admin.address],
      holds: async ({ rollup }) => (await rollup.read("status")).link.inbox !== zeroAddress,
    },
    "gateway enter --no-wait": { given: linked, holds: async ({ rollup }) => !(await settles(rollup)) },
    "gateway leave --no-wait": { given: away, on: "gateway", holds: async ({ gateway }) => !(await settles(gateway)) },
    "gateway leave": { given: returned, holds: ({ rollup }) => settles(rollup) },
    "gateway discard-record": {
      given: returned,
      holds: async ({ rollup }) => (await rollup.read("returnedRecord")).epoch === 0n,
    },
    "gateway force-resume --announce": {
      given: closed,
      holds: async ({ rollup }) => (await rollup.read("forcedResumeAt")) > 0n,
    },
    "gateway force-resume --cancel": {
      given: announced,
      holds: async ({ rollup }) => (await rollup.read("forcedResumeAt")) === 0n,
      afterwards: "No forced resume is announced",
    },
    "gateway force-resume": {
      given: announced,
      holds: async ({ rollup }) => (await settles(rollup)) && (await rollup.read("lastBatchCommitment")) === COMMITMENT,
      afterwards: "there is nothing to do",
    },
  };

  for (const [name, { given = fresh, on = "rollup", words = () => [], holds, afterwards }] of Object.entries(CASES)) {
    it(`${name} waits while it is early, starts anew once cancelled, executes when due, and only once`, async () => {
      const chain = await given();
      const timelock = chain.timelock ?? (await putUnderTimelock(chain[on]));
      const command = [...name.split(" "), ...(await words(chain))];
      /** The result, with the number of transactions that it took on both chains. */
      async function run() {
        const before = await chains.heads();
        const result = await chains.commandsFor(chain.rollup, admin)(...command);
        const [l1, gateway] = await chains.heads();
        return { ...result, sent: l1 + gateway - before[0] - before[1] };
      }

      const first = await run();
      expect(first.timelock, first.error).to.include({ state: "scheduled", address: timelock.address, delay: DELAY });
      const { operation, readyAt } = first.timelock;
      expect(Number(await timelock.read("getTimestamp", operation))).to.equal(readyAt);

      await chains.pass(DELAY - 3600);
      const early = await run();
      expect(early.timelock, early.error).to.include({ state: "waiting", operation, readyAt });
      expect(early.sent).to.equal(0);

      await timelock.write("cancel", [operation]);
      await chains.pass(DELAY);
      const anew = await run();
      expect(anew.timelock, anew.error).to.include({ state: "scheduled" });
      expect(anew.said).to.include(`${operation} was cancelled`);
      expect(await holds(chain)).to.equal(false);

      await chains.pass(DELAY);
      const due = await run();
      expect(due.sent, due.error).to.equal(1);
      expect(await timelock.read("isOperationDone", anew.timelock.operation)).to.equal(true);
      expect(await holds(chain)).to.equal(true);

      const surplus = await run();
      expect(surplus.sent).to.equal(0);
      if (afterwards) expect(surplus.error).to.include(afterwards);
      else expect(surplus.error).to.equal(undefined);
    });
  }

  it("the cases above leave out no command that the admin signs", async () => {
    const signed = [];
    for (const name of ["admin", "hatch", "gateway", "upgrade"]) {
      const [top] = (await commandNamed(name)).commands;
      for (const command of [top, ...top.commands].filter((one) => definitions.get(one)?.settings.unsigned)) {
        signed.push(command === top ? name : `${name} ${command.name()}`);
      }
    }
    const tested = Object.keys(CASES).map((name) => name.split(" --")[0]);
    // A cancellation is not delayed.
    expect([...new Set(tested), "admin cancel"]).to.have.members(signed);
  });
});

// The commands in this process, and OpenZeppelin's timelock as the admin of their contracts.
import { readFileSync } from "node:fs";
import { priorityInboxAbi } from "@priority-tree/client";
import { Command } from "commander";
import { getAddress, toHex, zeroAddress } from "viem";
import { commands } from "../../packages/cli/src/commands/index.ts";
import { recognise } from "../../packages/cli/src/errors.ts";
import { startAnvil } from "../support/anvil.ts";
import { passTime } from "../support/hatch.ts";
import { admin } from "../support/rollup.ts";

export const DELAY = 3 * 86_400;

const TIMELOCK = JSON.parse(
  readFileSync(new URL(import.meta.resolve("@openzeppelin/contracts/build/contracts/TimelockController.json")), "utf8"),
);

export async function commandNamed(name) {
  const program = new Command().option("--json").exitOverride();
  (await commands.find((command) => command.name === name).load()).define(program.command(name));
  return program;
}

/** Runs a command with these variables. It gives the JSON result or the `error`, and what was `said` on the way. */
async function runCommand(variables, words) {
  const program = await commandNamed(words[0]);
  const printed = { stdout: "", stderr: "" };
  const { env } = process;
  for (const name of Object.keys(printed)) process[name].write = (text) => (printed[name] += text);
  process.env = variables;
  try {
    await program.parseAsync([...words.map(String), "--json"], { from: "user" });
    return { ...JSON.parse(printed.stdout), said: printed.stderr };
  } catch (error) {
    return { error: recognise(error).message, said: printed.stderr };
  } finally {
    process.env = env;
    for (const name of Object.keys(printed)) delete process[name].write;
  }
}

/** L1 and a Gateway for the enclosing suite. */
export function twoChains() {
  const chains = {
    /** Without `account`, the command has no key. */
    commandsFor: ({ address }, account = undefined) => {
      const variables = {
        ETH_RPC_URL: chains.l1.url,
        PRIORITY_TREE_GATEWAY_RPC_URL: chains.gateway.url,
        PRIORITY_TREE_ADDRESS: address,
        PRIORITY_TREE_PRIVATE_KEY: account?.key,
      };
      return (...words) => runCommand(variables, words);
    },
    heads: () => Promise.all([chains.l1.head(), chains.gateway.head()]),
    pass: (seconds) => Promise.all([chains.l1, chains.gateway].map((node) => passTime(node, seconds))),
  };
  before(async () => {
    [chains.l1, chains.gateway] = await Promise.all([startAnvil(), startAnvil({ chainId: 505 })]);
  });
  after(() => Promise.all([chains.l1.stop(), chains.gateway.stop()]));
  return chains;
}

/** By default the admin's key proposes and executes. */
export async function deployTimelock(node, { proposer = admin.address, executor = proposer } = {}) {
  const timelock = await node.deploy(TIMELOCK, DELAY, [proposer], [executor], zeroAddress);
  return { ...timelock, address: getAddress(timelock.address) };
}

/** Hands the contract over to a new timelock, without its delay. */
export async function putUnderTimelock({ node, address }, roles = {}) {
  const timelock = await deployTimelock(node, roles);
  const from = timelock.address;
  const contract = node.contract(priorityInboxAbi, address);
  await contract.write("beginDefaultAdminTransfer", [from]);
  await passTime(node, 1);
  await node.rpc("anvil_impersonateAccount", from);
  await node.rpc("anvil_setBalance", from, toHex(10n ** 18n));
  await contract.write("acceptDefaultAdminTransfer", [], { from });
  await node.rpc("anvil_setBalance", from, "0x0");
  return timelock;
}

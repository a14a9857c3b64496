import { priorityInboxAbi } from "@priority-tree/client";
import { expect } from "chai";
import { accounts } from "../support/anvil.ts";
import { CHAIN, localChain } from "./harness.ts";

describe("a time or an amount that goes on chain", () => {
  const l1 = localChain();

  it("is refused without a clear unit, before anything is sent", async () => {
    const [head, { address }] = [await l1.head(), accounts[1]];
    for (const [flag, value, ...command] of [
      ["--expiry-period", 3, "deploy", "--l2-chain-id", CHAIN],
      ["--expiry-period", "3M", "deploy", "--l2-chain-id", CHAIN],
      ["--grace", 3, "hatch", "deploy", "--address", address],
      ["--step", 1, "hatch", "deploy", "--address", address],
      ["--base-fee", 1, "admin", "set-fee", "--address", address],
      ["--amount", 2, "admin", "withdraw", "--address", address, "--to", address],
    ]) {
      expect(await l1.refusal(...command, flag, value)).to.match(new RegExp(`${flag}: .*add a unit`));
    }
    expect(await l1.head()).to.equal(head);
  });

  it("is shown as the contract keeps it", async () => {
    const { stdout } = await l1.cli("deploy", "--l2-chain-id", CHAIN, "--expiry-period", "36 hours");
    expect(stdout).to.include("expire 1d 12h after");
    const [address] = /0x\w{40}/.exec(stdout);
    expect(Number((await l1.contract(priorityInboxAbi, address).read("origin")).expiryPeriod)).to.equal(129_600);
    const fee = await l1.cli("admin", "set-fee", "--address", address, "--base-fee", "100000 gwei");
    expect(fee.stdout).to.match(/base-fee +0.0001 ETH/);
  });
});

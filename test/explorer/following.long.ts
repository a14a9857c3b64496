import { decodeReceipt } from "@priority-tree/client";
import { expect } from "chai";
import { encodeFunctionData } from "viem";
import { startFilledProver } from "../../bench/explorer/filled-prover.ts";
import { account } from "../../bench/explorer/traffic.ts";
import { report } from "../prover/hatch/support.ts";
import { accounts } from "../support/anvil.ts";
import { installHatch, passTime } from "../support/hatch.ts";
import { defer } from "../support/rollup.ts";
import {
  becomes,
  describeInBrowser,
  exported,
  indicesOf,
  openPage,
  searchFor,
  sees,
  seesNo,
  startChain,
  summaryOf,
  visit,
} from "./session.ts";

const LIST = "/chains/270/operations";
const user = accounts[4].address;

const requestOf = (rollup, tip = 0n) => ({
  from: user,
  to: rollup.address,
  data: encodeFunctionData({ abi: rollup.abi, functionName: "requestOperation", args: [user, 200_000n, tip, "0x"] }),
  value: 10n ** 17n,
  gas: 500_000,
});

const headingOf = (page) => () => page.locator(".heading").locator("h1, .badge").allTextContents();

describeInBrowser("following an operation", () => {
  it("finds a hash that was pasted before it was mined, in one chain and in all", async () => {
    const { node, rollup, prover } = await startChain();
    await node.rpc("evm_setAutomine", false);
    const hash = await node.submit(requestOf(rollup));
    const pages = [await openPage(prover, "/"), await openPage(prover, LIST)];
    await searchFor(pages[0], `https://etherscan.io/tx/${hash}#eventlog`);
    await searchFor(pages[1], `${hash}.`);
    for (const page of pages) await sees(page, "This page goes on looking");

    await node.mine();
    for (const page of pages) await becomes(headingOf(page), ["Operation #0", "Confirmed"]);
  });

  it("says that a reorg removed it though a stranger's took its index, and leads to where it was mined again", async () => {
    const { node, rollup, prover } = await startChain();
    const { transactionHash } = await node.send(requestOf(rollup));
    const signed = await node.rpc("eth_getRawTransactionByHash", transactionHash);
    const page = await openPage(prover, `${LIST}/0`);
    await sees(page, transactionHash);

    await node.reorg(1);
    await becomes(headingOf(page), ["Operation #0", "Removed"]);
    await prover.put(1, await rollup.request(1));
    await prover.batchBecomes(1, { status: "executed" });
    await page.reload();
    await sees(page, "#0 now belongs to another operation");
    await becomes(headingOf(page), ["Operation #0", "Removed"]);
    await seesNo(page, /executed in|Executed/);

    await node.rpc("eth_sendRawTransaction", signed);
    await sees(page, "Its transaction was mined again");
    await page.getByRole("link", { name: "Operation #1" }).click();
    await becomes(headingOf(page), ["Operation #1", "Confirmed"]);
    await sees(page, transactionHash);
  });

  it("finds a contract by its own address, in the search and in the filter, and explains the alias", async () => {
    const { node, rollup, prover } = await startChain();
    const contract = node.spammer.address;
    await node.send(requestOf(rollup));
    const page = await openPage(prover, `${LIST}?sender=${contract}`);
    await sees(page, "No operation matches");
    const [{ operation }] = await rollup.request(2);
    const explains = async () => {
      await becomes(indicesOf(page), [2, 1]);
      await page.getByRole("status").filter({ hasText: "alias" }).getByText(operation.sender).waitFor();
      await becomes(() => page.getByLabel("Sender").inputValue(), contract);
    };
    await explains();

    await page.getByRole("link", { name: "#1", exact: true }).click();
    await sees(page, `this is the alias of ${contract}`);
    await searchFor(page, `https://etherscan.io/address/${contract}`);
    await explains();
  });

  it("shows its deadline, what forces it through, and that L2's result is missing", async () => {
    const { node, rollup, prover } = await startChain();
    const [early, late] = await rollup.request(2);
    const hatch = await installHatch(node, rollup);
    await prover.put(1, [early]);
    const page = await openPage(prover, `${LIST}/0`);
    const deadline = page.getByRole("region", { name: "Deadline" });
    await sees(deadline, "Met");
    await sees(page, "The sequencer has reported none");

    await page.getByRole("link", { name: "Next" }).focus();
    await page.keyboard.press("Enter");
    await sees(deadline, /^(1d|23h 5\dm) left$/);
    await passTime(node, 86_500);
    await sees(deadline, `priority-tree escape 1 --address ${rollup.address}`);
    await report(hatch, prover, late);
    const opensAt = new Date(Number(await hatch.read("opensAt", 1n)) * 1000).toISOString();
    await sees(deadline, `Anyone can open it from ${opensAt.slice(0, 10)} ${opensAt.slice(11, 19)} UTC`);
  });

  it("takes times as they are typed, and exports dates and a whole tip", async () => {
    const { node, rollup, prover } = await startChain();
    await rollup.request(1);
    await node.rpc("evm_setNextBlockTimestamp", Date.UTC(2099, 11, 24, 8) / 1000);
    const [{ index }] = decodeReceipt(await node.send(requestOf(rollup, 12_345_678_901_234_567n)), rollup.address);
    const page = await openPage(prover, LIST);
    await page.getByLabel("Since (UTC)").fill("20991224");
    await page.getByLabel("Until (UTC)").fill("2099-12-24 9:00");
    await page.keyboard.press("Enter");
    await becomes(() => page.getByLabel("Since (UTC)").inputValue(), "2099-12-24 00:00:00");
    await becomes(indicesOf(page), [index]);
    expect(await exported(page, "CSV")).to.include(",2099-12-24 08:00:00,2099-12-25 08:00:00,12345678901234567 wei,");

    await visit(page, `${LIST}?since=01/02/2099`);
    await sees(page, "either way round");
  });

  it("counts all 3,000 operations of a sender, by status", async () => {
    const { node, rollup, prover } = await startChain();
    const operations = await rollup.request(3000);
    await node.send(requestOf(rollup));
    await prover.put(1, operations.slice(0, 100));
    const page = await openPage(prover, `${LIST}?sender=${operations[0].operation.sender}`);
    await becomes(summaryOf(page), ["3,000 operations", "2,900 confirmed", "100 executed"]);
  });

  it("completes counts that take the prover several requests, and does not start again under traffic", async () => {
    const prover = await startFilledProver(70_000);
    defer(prover.stop);
    const sender = account("bridge");
    expect(await prover.client.summary(270, { sender })).to.include({ capped: true });
    const page = await openPage(prover, `${LIST}?sender=${sender}`);
    const ends = async () => (await summaryOf(page)()).filter((text) => /operations|finalized/.test(text));
    await becomes(ends, ["62,995 operations", "61,645 finalized"]);

    const asked = [];
    page.on("request", (request) => /summary.*from=/.test(request.url()) && asked.push(new URL(request.url())));
    prover.chain.mine(1);
    await becomes(ends, ["63,220 operations", "61,870 finalized"]);
    const widths = asked.map(({ searchParams }) => searchParams.get("to") - searchParams.get("from"));
    expect(Math.max(...widths)).to.be.within(1, 1000);
  });
});

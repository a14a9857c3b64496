import { expect } from "chai";
import { toHex } from "viem";
import { runner } from "../cli/harness.ts";
import { deployPair, relayer } from "../prover/moves/support.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { admin, batchOf, deployRollup, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { becomes, describeInBrowser, openPage, rowsOf, sees, seesNo, visit } from "./session.ts";

const DAY = 86_400;
const ago = (seconds) => Math.floor(Date.now() / 1000) - seconds;
const verdictOf = (page) => page.getByRole("region", { name: "Verdict" });
const firstRows = (page, count) => async () => (await rowsOf(page)()).slice(0, count).map((row) => row.split(" ")[1]);

/** Has the node's next block made now, after those that were made in the past. */
async function catchUp(node) {
  await node.rpc("evm_setNextBlockTimestamp", ago(0));
  await node.mine();
}

describeInBrowser("the verdict", () => {
  it("is trouble while the head stands still, with its age, in the API, status, the metrics and the page", async () => {
    const node = await startNode({ flags: ["--timestamp", ago(310)] });
    const proxy = await startProxy(node);
    const prover = await runProver(await deployRollup(node), { rpcUrls: [proxy.url], rpcTimeout: 60_000 });
    const { verdict } = await prover.status();
    expect(verdict.level).to.equal("in_trouble");
    expect(verdict.reasons[0]).to.include({ code: "head_stale", layer: "l1", node: 1 });
    expect(await prover.metrics())
      .to.include('priority_tree_verdict{chain="270",level="in_trouble"} 1')
      .and.include('priority_tree_verdict_reason{chain="270",code="head_stale",level="in_trouble"} 1');
    const { stdout } = await runner({}).cli("status", "--prover-url", prover.url);
    expect(stdout).to.match(/^Verdict +in trouble\n +head_stale +The newest block of L1, \d+, is \d minutes old/m);

    const page = await openPage(prover, "/");
    await sees(page, "1 in trouble");
    await sees(page, /is \d minutes old/);
    await page.getByRole("link", { name: "L1 node 1" }).click();
    await page.getByRole("region", { name: "Nodes and keys on L1" }).getByText("Stale head").waitFor();

    await catchUp(node);
    await visit(page, "/");
    await becomes(rowsOf(page), ["Chain 270 Live"]);

    // Long before the call times out.
    proxy.fault = () => "hang";
    await sees(page, "Silent node");
    expect((await prover.status()).problem).to.equal(undefined);
  });

  it("puts a chain with old operations and one with an invalid batch on top of 40, with their reasons", async () => {
    const node = await startNode({ flags: ["--timestamp", ago(4 * DAY + 600)] });
    const rollups = [];
    for (let l2ChainId = 1; l2ChainId <= 40; l2ChainId++) rollups.push(await deployRollup(node, { l2ChainId }));
    await rollups[32].request(3);
    await catchUp(node);
    const prover = await runProver(rollups, { chain: { signer: undefined }, pollInterval: 100 });
    const snapshot = await node.rpc("evm_snapshot");
    const batch = batchOf(await rollups[36].request(2));
    await until(() => prover.client.putBatch(37, 1, batch));
    await node.rpc("evm_revert", snapshot);
    await node.mine(2);

    const page = await openPage(prover, "/");
    await becomes(firstRows(page, 4), ["37", "33", "1", "2"]);
    await sees(page, "2 in trouble");
    await sees(page.locator("tbody tr").nth(0), "Batch 1 is invalid");
    await sees(page.locator("tbody tr").nth(1), "Operation 0 has waited for 4 days");
    await until(async () => {
      const { stdout } = await runner({}).cli("status", "--prover-url", prover.url);
      return expect(stdout).to.match(
        /\n33 .*in trouble +operation_overdue\n37 .*in trouble +batch_invalid\n1 .*well\n/,
      );
    });

    await page.getByRole("button", { name: "Backlog" }).click();
    await becomes(firstRows(page, 2), ["33", "1"]);
    await page.getByRole("button", { name: "In trouble" }).click();
    await becomes(firstRows(page, 40), ["33", "37"]);
    await page.getByRole("searchbox", { name: "Filter the chains" }).pressSequentially("invalid");
    await becomes(firstRows(page, 40), ["37"]);
    await page.getByRole("link", { name: "Batch 1" }).click();
    await sees(page, "a reorg removed operations");
    await page.goBack();
    await becomes(firstRows(page, 40), ["37"]);

    await prover.client.withdrawBatch(37, 1);
    await sees(page, "No chain matches");
  });

  it("counts a silent Gateway in the page's age, and claims nothing of one that it has never read", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const proxy = await startProxy(gateway.node);
    const options = { chain: { ...chain, gatewayRpcUrls: [proxy.url] }, rpcTimeout: 60_000 };
    const prover = await runProver(rollup, options);
    await rollup.request(2);
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway" });
    await rollup.write("announceForcedResume");
    const page = await openPage(prover, "/chains/270");
    await sees(page, "Allowed from");
    proxy.fault = () => "hang";
    await page.locator("#app:not(:has-text('Disconnected')) .page-age.is-warn").waitFor();

    proxy.stop();
    const unread = await openPage(await runProver(rollup, { ...options, ready: false }), "/chains/270");
    await sees(unread, "where it stands is unknown");
    await sees(unread, "Not up to date");
    await sees(unread, "BacklogUnknown");
    await seesNo(unread, /Oldest wait|No batches/);
  });

  it("names the funds and the address when a key has none on the Gateway, until it has", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const prover = await runProver(rollup, { chain });
    await runner({ ETH_RPC_URL: rollup.node.url, PRIORITY_TREE_PRIVATE_KEY: admin.key }).json(
      ...["gateway", "enter", "--address", rollup.address, "--gateway-rpc-url", gateway.node.url],
    );
    await prover.statusBecomes({ settlement: "gateway" });
    await gateway.node.rpc("anvil_setBalance", relayer.address, "0x0");
    await prover.put(1, await rollup.request(2));

    const address = relayer.address.toLowerCase();
    const page = await openPage(prover, "/chains/270");
    await verdictOf(page).getByText(`The relayer ${address} has 0 ETH on the Gateway`).waitFor();
    await verdictOf(page).getByRole("heading", { name: "In trouble" }).waitFor();
    await verdictOf(page).getByRole("link", { name: "Account" }).click();
    await page.getByRole("region", { name: "Nodes and keys on the Gateway" }).getByText("No funds").waitFor();

    await gateway.node.rpc("anvil_setBalance", relayer.address, toHex(10n ** 20n));
    await prover.batchBecomes(1, { layer: "gateway" });
    await page.getByRole("navigation", { name: "Chain" }).getByText("Live").waitFor();
  });
});

import { join } from "node:path";
import {
  decodeReceipt,
  deposit,
  l1BridgeAbi,
  l1BridgeBytecode,
  l2BridgeAbi,
  l2BridgeBytecode,
} from "@priority-tree/client";
import { expect } from "chai";
import { formatEther, getContractAddress, keccak256, parseEther, toHex, zeroHash } from "viem";
import { links } from "../../packages/explorer/src/model/route.ts";
import { buildExplorer, findChromium, launchChromium } from "../explorer/browser.ts";
import { deployLenientVerifier, HATCH, installHatch, passTime } from "../support/hatch.ts";
import { executeAsRival } from "../support/rival.ts";
import { admin, cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { declining, pageWithWallet, savedPage, user } from "./browser-wallet.ts";
import { limitingLogsTo, settleOnGateway, watchedClient } from "./support.ts";

const DAY = 86_400;
const VIEWS = { wide: { width: 900, height: 760 }, phone: { width: 340, height: 760 } };

(findChromium() || process.env.CI ? describe : describe.skip)("the rescue page in Chromium", function () {
  this.timeout(480_000);
  const faults = [];
  let browser, page, wallet;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser?.close());
  afterEach(async () => {
    await cleanUp();
    expect(faults.splice(0)).to.eql([]);
  });

  async function open(nodes, link = {}, options = {}) {
    ({ page, wallet } = await pageWithWallet(browser, nodes, faults, { viewport: VIEWS.phone, ...options }));
    await page.goto(`${await savedPage()}#${new URLSearchParams(link)}`);
  }
  const button = (name) => page.getByRole("button", { name });
  const press = (name) => button(name).click();
  const type = (label, text) => page.getByLabel(label, { exact: true }).fill(text);

  /** Waits for the text, which must fit a phone. With SCREENSHOTS=FOLDER it also saves the state under `name`. */
  async function sees(text, name = undefined) {
    await page.getByText(text).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).to.be.at.most(VIEWS.phone.width);
    if (!name || !process.env.SCREENSHOTS) return;
    for (const [view, size] of Object.entries(VIEWS)) {
      await page.setViewportSize(size);
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: join(process.env.SCREENSHOTS, `${name}-${view}-${colorScheme}.png`),
          fullPage: true,
        });
      }
    }
  }

  /** A chain with a hatch, and the link to a request that is late. */
  async function lateRequest() {
    const node = await startNode();
    const rollup = await deployRollup(node);
    const hatch = await installHatch(node, rollup);
    const { transactionHash: tx } = await node.send(rollup.requestTransaction(3));
    await passTime(node, DAY);
    return { node, rollup, hatch, link: { chain: node.chainId, inbox: rollup.address, tx } };
  }

  it("goes from a hash to an open hatch behind 10,000, from disk, with no prover, on a node that limits logs", async () => {
    const node = await startNode();
    const rollup = await deployRollup(node);
    const hatch = await installHatch(node, rollup);
    for (let sent = 0; sent < 10_000; sent += 400) {
      await node.send({ ...rollup.requestTransaction(400), value: parseEther("10") });
    }
    const { transactionHash } = await node.send(rollup.requestTransaction(1));
    await rollup.request(200);
    await node.mine(40);

    await open([node]);
    const isTooWide = limitingLogsTo(10);
    wallet.refuse = (...call) => isTooWide(...call) && { code: -32600, message: "Ask for at most 10 blocks." };
    await sees("Inbox address", "start");
    await type("Inbox address", ` ${rollup.address.toUpperCase().replace("0X", "0x")} `);
    await type("Transaction hash", `https://etherscan.example/tx/${transactionHash}`);
    await press("Look it up");
    await sees("It is not late yet", "early");
    await sees("Operation #10000, with 10,000 ahead");

    await passTime(node, DAY);
    await press("Check again");
    await sees("you can report it", "report");
    await press("Report it");
    await sees("It is reported", "waiting");
    const opensAt = new Date(Number(await hatch.read("opensAt", 10_000)) * 1000);
    await sees(opensAt.toISOString().slice(0, 19).replace("T", " "));

    await passTime(node, HATCH.grace);
    await page.reload();
    await sees("time is up", "opening");
    await press("Open the hatch");
    await sees("the rollup's own node and proving software", "open");
    expect([await hatch.read("isOpen"), await hatch.read("due")]).to.eql([true, 10_001n]);
    expect(wallet.count("eth_sendTransaction")).to.equal(2);
  });

  it("gets past the wrong network and a refusal, and keeps a pending step over a reload", async () => {
    const [{ node, rollup, hatch, link }, other] = await Promise.all([lateRequest(), startNode({ chainId: 1 })]);
    await open([other, node], link);
    await sees("Your wallet is on Ethereum, but this needs chain 31337", "wrong-network");
    wallet.refuse = declining("wallet_switchEthereumChain");
    await press("Switch to chain 31337");
    await sees("You declined in your wallet");
    wallet.refuse = declining("eth_sendTransaction");
    await press("Switch to chain 31337");
    await sees("Your transaction made 3 requests");
    await press("Report it");
    await sees("You declined in your wallet", "declined");

    wallet.refuse = undefined;
    await node.rpc("evm_setAutomine", false);
    await press("Report it");
    await sees("Your transaction is pending");
    await page.reload();
    await sees("Waiting for your transaction");
    await sees("Your transaction is pending", "pending");
    expect(await button("Report it").count()).to.equal(0);
    await node.mine();
    await sees("It is reported");
    expect(await hatch.read("opensAt", 2)).not.to.equal(0n);
    expect(await node.client.getTransactionCount(user)).to.equal(1);

    await wallet.switchTo(other);
    await sees("Wrong network");
    await node.rpc("evm_setAutomine", true);
    await executeAsRival(rollup, 3, zeroHash);
    await wallet.switchTo(node);
    await sees("It has executed", "executed");
  });

  it("tells of a step that reverts, and sends none that a stranger has taken", async () => {
    const { node, rollup, link } = await lateRequest();
    await open([node], { ...link, operation: 0 });
    await node.rpc("evm_setAutomine", false);
    await press("Report it");
    await sees("Your transaction is pending");
    const [{ hash, input, to }] = Object.values(Object.values((await node.rpc("txpool_content")).pending)[0]);
    await node.rpc("eth_sendTransaction", {
      from: (await node.rpc("eth_accounts"))[5],
      to,
      input,
      gas: toHex(500_000),
      gasPrice: toHex(10n ** 12n),
    });
    await node.mine();
    await sees(`${hash.slice(-6)} cost its gas and changed nothing`);
    await press("Check again");
    await sees("It is reported", "reverted");

    await node.rpc("evm_setAutomine", true);
    await page.goto(page.url().replace("operation=0", "operation=1"));
    wallet.refuse = async (method) => {
      if (method === "eth_requestAccounts") await executeAsRival(rollup, 2, zeroHash);
    };
    await press("Report it");
    await sees("Someone else has acted first");
    await sees("It has executed");
    expect(wallet.count("eth_sendTransaction")).to.equal(1);
  });

  it("shows what a request costs, sends no more, and follows it through a speed-up; and tells when the wallet replaces one", async () => {
    const { node, rollup, link } = await lateRequest();
    await open([node], { inbox: link.inbox });
    await type("Address to call on L2", "0x7099…79C8");
    await type("Calldata", "0xd09de08");
    await press("Show the cost");
    await sees("This one is shortened", "request-faults");
    await sees("an even number of hex digits");
    await type("Address to call on L2", rollup.address);
    await type("Calldata", " D09DE08A ");
    await type("Gas limit on L2", "200,000");
    await press("Show the cost");
    await sees("In all, at most", "cost");
    const [fee, , , total] = (await page.locator("dd").allTextContents()).map((text) => parseEther(text.split(" ")[0]));
    const quote = await rollup.read("quote", 200_000, 4);
    expect(formatEther(fee)).to.equal(formatEther(quote));

    await node.rpc("evm_setAutomine", false);
    await press("Send the request");
    await until(() => page.evaluate(() => JSON.stringify(localStorage).includes("nonce")));
    await node.rpc("eth_sendTransaction", {
      from: user.address,
      to: user.address,
      nonce: "0x0",
      gasPrice: toHex(10n ** 12n),
    });
    await node.mine();
    await sees("Your transaction was replaced", "replaced");
    await press("Stop waiting");

    const before = await node.client.getBalance(user);
    await press("Send the request");
    await sees("Your transaction is pending");
    await page.reload();
    await sees("Your transaction is pending");
    await until(() => page.evaluate(() => JSON.stringify(localStorage).includes("nonce")));
    const [slow] = Object.values(Object.values((await node.rpc("txpool_content")).pending)[0]);
    const { from, to, input: data, value, nonce, gas } = slow;
    const faster = await node.rpc("eth_sendTransaction", {
      from,
      to,
      data,
      value,
      nonce,
      gas,
      maxFeePerGas: toHex(2n * BigInt(slow.maxFeePerGas)),
      maxPriorityFeePerGas: slow.maxPriorityFeePerGas,
    });
    await node.mine();
    await sees("Operation #3, with 3 ahead");
    expect(page.url()).to.include(faster);
    const hash = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("tx");
    const [{ operation }] = decodeReceipt(await node.client.getTransactionReceipt({ hash }), rollup.address);
    expect(operation).to.include({ sender: user.address, gasLimit: 200_000n, data: "0xd09de08a" });
    expect(Number(before - (await node.client.getBalance(user)))).to.be.within(Number(quote), Number(total));

    await node.rpc("evm_setAutomine", true);
    await rollup.write("setFeeParameters", [{ ...(await rollup.read("feeParameters")), baseFee: parseEther("0.02") }]);
    await page.getByRole("link", { name: "Make a request" }).click();
    await type("Address to call on L2", rollup.address);
    await press("Show the cost");
    await sees("This fee is unusually high", "high-fee");
  });

  it("is served by the prover too, where no other page may frame it", async () => {
    const { node, rollup, link } = await lateRequest();
    // A prover that runs from source serves the last build.
    await savedPage(join(import.meta.dirname, "../../dist"));
    const prover = await runProver(rollup);
    ({ page, wallet } = await pageWithWallet(browser, [node], faults, { viewport: VIEWS.phone }));
    const reply = await page.goto(`${prover.url}/rescue.html#${new URLSearchParams(link)}`);
    expect(reply.headers()["content-security-policy"]).to.equal("frame-ancestors 'none'");
    await sees("you can report it");
    await prover.stop();
    await press("Report it");
    await sees("It is reported");
  });

  it("sends a Gateway its checkpoint, then reports and opens there, with the one wallet", async () => {
    const { nodes, rollup, gateway, hatch, relay, passTime: passOnBoth } = await settleOnGateway();
    const { transactionHash: tx } = await nodes[0].send(rollup.requestTransaction(1));
    await passOnBoth(DAY);
    await open(nodes, { inbox: rollup.address, tx });
    await sees("the Gateway has not heard of it", "checkpoint");
    await press("Send a checkpoint");
    await sees("It has been sent to the Gateway", "away");
    expect(wallet.count("wallet_switchEthereumChain")).to.equal(0);
    const [checkpoint] = (await nodes[0].client.getBlock()).transactions;
    await press("Look at the Gateway");
    await sees("Its checkpoint is on the way", "in-transit");

    await relay(checkpoint);
    await press("Check again");
    await press("Report it");
    await sees("It is reported");
    await passOnBoth(HATCH.grace + 60);
    await press("Check again");
    await press("Open the hatch");
    await sees("--gateway-rpc-url");
    expect(await hatch.read("isOpen")).to.equal(true);

    await gateway.write("leave", [1, "0x"]);
    await press("Check again");
    await sees("The rollup is moving between layers", "moving");
  });

  it("goes from the explorer's failed deposit through a retry and a forced exit to ether claimed on L1", async () => {
    const flags = ["--auto-impersonate"];
    const [one, two] = await Promise.all([startNode({ flags }), startNode({ chainId: 270, flags }), buildExplorer()]);
    await savedPage(join(import.meta.dirname, "../../dist"));
    const rollup = await deployRollup(one, { verifier: (await deployLenientVerifier(one)).address });
    const bridge = getContractAddress({
      from: admin.address,
      nonce: BigInt(await one.client.getTransactionCount(admin)),
    });
    const half = await two.deploy({ abi: l2BridgeAbi, bytecode: l2BridgeBytecode }, bridge);
    const codeHash = keccak256(await two.client.getCode(half));
    await one.deploy({ abi: l1BridgeAbi, bytecode: l1BridgeBytecode }, rollup.address, half.address, codeHash);
    const prover = await runProver(rollup, { chain: { signer: undefined } });

    const receiptOf = (node, hash) => until(() => node.client.getTransactionReceipt({ hash }));
    const commit = async () => executeAsRival(rollup, 100, (await two.client.getBlock()).hash);
    async function runLastOnL2(gas) {
      const events = await one.client.getContractEvents({
        ...rollup,
        eventName: "NewPriorityOperation",
        fromBlock: 0n,
      });
      const { sender: from, target: to, data, gasLimit } = events.at(-1).args.operation;
      await two.send({ to: from, value: parseEther("1") });
      return (await receiptOf(two, await two.submit({ from, to, data, gas: gas ?? gasLimit }))).status;
    }
    await receiptOf(one, await deposit(watchedClient(one, { account: user }), { bridge, amount: parseEther("2") }));
    expect(await runLastOnL2(30_000n)).to.equal("reverted");
    await prover.inStep();
    const { operations } = await prover.client.operations(270);
    await prover.put(1, operations, { commitment: (await two.client.getBlock()).hash });
    await commit();
    await prover.batchBecomes(1, { status: "executed" });
    await prover.client.putResults(270, 1, [{ index: 0, status: "failed" }]);

    const hosts = [prover.url];
    ({ page, wallet } = await pageWithWallet(browser, [one, two], faults, { viewport: VIEWS.phone, hosts }));
    await page.goto(`${prover.url}/${links.operation(270, 0)}`);
    await sees("Retry it with your wallet", "bridge-explorer");
    await page.getByRole("link", { name: "Retry it with your wallet" }).click();
    await sees("The link names this bridge", "bridge-confirm");
    const link = page.url();
    await page.goto(`${link}&${new URLSearchParams({ node: two.url, l2: two.url, recipient: admin.address })}`);
    await sees("The link names this bridge");
    expect([faults, await page.getByLabel("Node of L2").inputValue()]).to.eql([[], ""]);
    hosts.splice(0, 1, one.url, two.url);
    await type("Node of L2", one.url);
    await press("Use this bridge and node");
    await sees("That node is of another chain", "bridge-wrong-node");
    await type("Node of L2", ` ${two.url} `);
    await press("Use this bridge and node");
    await sees("It failed on L2, and you can retry it", "bridge-failed");
    await wallet.switchTo(two);
    await press("Switch to chain 31337");
    await press("Show the cost");
    await sees("In all, at most", "bridge-retry-cost");
    wallet.refuse = declining("eth_sendTransaction");
    await press("Retry the deposit");
    await sees("You declined in your wallet");
    wallet.refuse = undefined;
    await one.rpc("evm_setAutomine", false);
    await press("Retry the deposit");
    await sees("Your transaction is pending");
    await page.reload();
    await sees("Your transaction is pending");
    await one.rpc("evm_setAutomine", true);
    await one.mine();
    await sees("The retry is in the queue", "bridge-retried");
    expect(await runLastOnL2()).to.equal("success");
    await commit();
    await page.goto(link.replace(/bridge=\w+/, `bridge=${half.address}`));
    await sees("The link names another bridge than yours");
    await page.goto(link);
    await sees("It is credited on L2", "bridge-credited");

    await page.getByRole("link", { name: "Force an exit" }).click();
    await type("Amount", "3");
    await press("Show the cost");
    await sees("more than you hold", "bridge-exit-fault");
    await type("Amount", "1.5 eth");
    await press("Show the cost");
    await sees("In all, at most", "bridge-exit-cost");
    await press("Force the exit");
    await sees("The exit is in the queue", "bridge-exit-queued");
    expect(await runLastOnL2()).to.equal("success");
    await page.reload();
    await sees("It waits for a batch", "bridge-waiting");
    await commit();
    await page.reload();
    await press("Show the cost");
    await sees("L1 gas, at most", "bridge-claim-cost");

    // A batch lands while the wallet asks, so the claim reverts. Another lands after the pin, and does no harm.
    const held = await one.client.getBalance({ address: bridge });
    wallet.refuse = async (method) => {
      if (method !== "eth_sendTransaction") return;
      await two.mine();
      await commit();
    };
    await press("Claim it");
    await sees("Pin the last batch first", "bridge-outdated");
    await press("Show the cost");
    await press("Pin the batch");
    await sees("The batch is pinned");
    await press("Show the cost");
    const before = await one.client.getBalance(user);
    await press("Claim it");
    await sees("It is paid", "bridge-paid");
    const [hash] = (await one.client.getBlock()).transactions;
    const { gasUsed, effectiveGasPrice } = await receiptOf(one, hash);
    expect((await one.client.getBalance(user)) - before + gasUsed * effectiveGasPrice).to.equal(parseEther("1.5"));
    expect(held - (await one.client.getBalance({ address: bridge }))).to.equal(parseEther("1.5"));
  });

  it("names what is wrong with a link, keeps all text as text, and can load nothing from a host", async () => {
    const { node, rollup, hatch, link } = await lateRequest();
    const markup = '<img src="x" onerror="document.title=1">';
    await open([node], { inbox: markup, tx: link.tx.slice(0, -1) }, { names: [markup, "Other Wallet"] });
    await sees("This one has 63", "choose");
    await press(markup);
    const visit = (more) => page.goto(page.url().replace(/#.*/, `#${new URLSearchParams({ ...link, ...more })}`));
    const bare = await deployRollup(node);
    await bare.request(1);
    const { transactionHash: noRequest } = await node.send({ to: user.address });
    await node.rpc("evm_setAutomine", false);
    for (const [more, text, name] of [
      [{ inbox: hatch.address }, "That is not an inbox", "no-inbox"],
      [{ inbox: bare.address, operation: 0 }, "has no escape hatch", "no-hatch"],
      [{ tx: zeroHash }, "That transaction is not known", "unknown"],
      [{ tx: noRequest }, "made no request here"],
      [{ operation: 9 }, "There is no operation 9"],
      [{ tx: await node.submit(rollup.requestTransaction(1)) }, "not mined yet", "not-mined"],
      [{ chain: 77 }, "this needs chain 77"],
    ]) {
      await visit(more);
      await sees(text, name);
    }
    await press("Switch to chain 77");
    await sees("Your wallet lacks this network");
    wallet.refuse = (method) => method === "eth_call" && { code: -32602, message: markup };
    await visit({});
    await sees(`It says: ${markup}`, "failed");
    expect(await page.locator("img").count()).to.equal(0);

    expect(faults).to.eql([]);
    await page.evaluate((url) => document.body.append(Object.assign(new Image(), { src: url })), node.url);
    await until(() => faults.some((fault) => fault.includes("img-src data:")));
    await page.close();
    faults.length = 0;

    await open([node], link, { names: [] });
    await sees("No wallet was found", "no-wallet");
  });
});

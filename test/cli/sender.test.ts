import { expect } from "chai";
import { keccak256, parseGwei, parseTransaction, toHex } from "viem";
import { Sender } from "../../packages/protocol/src/contracts/sender.ts";
import { connect } from "../../packages/rpc/src/views/network.ts";
import { accounts } from "../support/anvil.ts";
import { estimating, startProxy } from "../support/fault-proxy.ts";
import { cleanUp, startNode } from "../support/rollup.ts";

describe("the command's sender", () => {
  afterEach(cleanUp);
  const [{ address: from }] = accounts;
  const to = `0x${"0a".repeat(20)}`;

  /** Pays one wei, with `onFirstSend` in the way of the first broadcast. It must arrive exactly once. Counts what was signed. */
  async function payOnce(onFirstSend) {
    const node = await startNode();
    const proxy = await startProxy(node, (call, forward) => {
      const isFirst = call.method === "eth_sendRawTransaction" && proxy.count(call.method) === 1;
      return isFirst ? onFirstSend(node, () => forward(call), parseTransaction(call.params[0])) : undefined;
    });
    const network = await connect("l1", [proxy.url]);
    await new Sender(accounts[0], () => {}).send({ network, purpose: "pay", to, data: "0x", value: 1n });
    expect(await node.client.getBalance({ address: to })).to.equal(1n);
    const broadcasts = proxy.calls.filter(({ method }) => method === "eth_sendRawTransaction");
    return new Set(broadcasts.map(({ params }) => params[0])).size;
  }

  it("signs again when another transaction of the key is mined first", async () => {
    expect(await payOnce((node, forward) => node.send({ from, to: from }).then(forward))).to.equal(2);
  });

  it("signs again when another transaction replaces it in the pool", async () => {
    const sends = await payOnce(async (node, forward, { nonce }) => {
      await node.rpc("evm_setAutomine", false);
      const reply = await forward();
      await node.rpc("eth_sendTransaction", { from, to: from, nonce: toHex(nonce), gasPrice: toHex(parseGwei("100")) });
      await node.mine();
      await node.rpc("evm_setAutomine", true);
      return reply;
    });
    expect(sends).to.equal(2);
  });

  it("does not sign again when only the node's reply is lost", async () => {
    expect(await payOnce((_, forward) => forward().then(() => "drop"))).to.equal(1);
  });

  /** Pays one wei through nodes with these faults. `sent` lists the distinct transactions that any of them got. */
  async function payThrough(...faults) {
    return payOn(await startNode(), ...faults);
  }

  async function payOn(node, ...faults) {
    const sent = [];
    const proxies = faults.map((fault) =>
      startProxy(node, (call, forward) => {
        const raw = call.method === "eth_sendRawTransaction" ? call.params[0] : undefined;
        const transaction = raw && { nonce: 0, ...parseTransaction(raw), hash: keccak256(raw) };
        if (transaction && !sent.some(({ hash }) => hash === transaction.hash)) sent.push(transaction);
        return fault?.({ ...call, transaction, node }, () => forward(call));
      }),
    );
    const urls = (await Promise.all(proxies)).map(({ url }) => url);
    const call = {
      network: await connect("l1", urls, { resendAfter: 150 }),
      purpose: "pay",
      to,
      data: "0x",
      value: 1n,
    };
    const error = await new Sender(accounts[0], () => {}).send(call).then(() => undefined, String);
    return { sent, error, arrived: await node.client.getBalance({ address: to }) };
  }
  const refusal = (message) => ({ error: { code: -32000, message } });
  const belowMinimum = refusal("transaction gas price below minimum");

  it("finds a fee that passes when the node calls the first one too low", async () => {
    const { sent, arrived } = await payThrough(({ transaction }) =>
      transaction?.maxPriorityFeePerGas < parseGwei("1.05") ? belowMinimum : undefined,
    );
    expect([arrived, sent.map(({ nonce }) => nonce)]).to.deep.equal([1n, [0, 0]]);
  });

  it("gives the node's reason when no fee passes", async () => {
    const { error, arrived } = await payThrough(({ transaction }) => transaction && belowMinimum);
    expect(error).to.include("Cannot pay on L1: transaction gas price below minimum. Give a higher `minPriorityFee`");
    expect(arrived).to.equal(0n);
  });

  it("gives the node's reason at once, with no higher fee, when it is not about price", async () => {
    const { error, sent } = await payThrough(({ transaction }) => transaction && refusal("address already reserved"));
    expect(error).to.include("Cannot pay on L1: address already reserved.");
    expect(sent).to.have.length(1);
  });

  it("never cancels its call, though the node takes it and then goes on calling it too large", async () => {
    let sends = 0;
    const { sent, arrived } = await payThrough(({ transaction }) => {
      if (!transaction || ++sends > 6) return undefined;
      return sends === 1 ? { result: transaction.hash } : refusal("oversized data");
    });
    expect([arrived, sent.map((transaction) => transaction.to)]).to.deep.equal([1n, [to]]);
  });

  it("turns to the second node when the first refuses", async () => {
    const { sent, arrived } = await payThrough(
      ({ transaction }) => transaction && refusal("Transaction pool not enabled"),
      undefined,
    );
    expect([arrived, sent.length]).to.deep.equal([1n, 1]);
  });

  for (const reply of [{ result: null }, refusal("internal error")]) {
    it(`reports no failure when the node takes it and answers ${JSON.stringify(reply)}`, async () => {
      const node = await startNode();
      await node.rpc("evm_setAutomine", false);
      let sends = 0;
      const { error, sent, arrived } = await payOn(node, async ({ transaction }, forward) => {
        if (!transaction) return undefined;
        await forward();
        if (++sends === 3) await node.mine();
        return reply;
      });
      expect([error, arrived, sent.length]).to.deep.equal([undefined, 1n, 1]);
    });
  }

  it("queues behind 20 transactions of its key that are in the pool, and replaces none", async () => {
    const node = await startNode();
    await node.rpc("evm_setAutomine", false);
    const fees = { maxFeePerGas: toHex(parseGwei("1.5")), maxPriorityFeePerGas: "0x1", gas: toHex(21_000) };
    for (let nonce = 0; nonce < 20; nonce++)
      await node.rpc("eth_sendTransaction", { from, to, value: "0x1", nonce: toHex(nonce), ...fees });
    const { arrived } = await payOn(node, async ({ transaction }, forward) => {
      if (!transaction) return undefined;
      const reply = await forward();
      await node.mine();
      return reply;
    });
    expect(arrived).to.equal(21n);
  });

  /** Pays a contract that spends about 110,000 gas, through a node whose estimates are this part of the truth. */
  async function payOnEstimates(percent) {
    const node = await startNode();
    const fillFiveSlots = [1, 2, 3, 4, 5].map((slot) => `6001600${slot}55`).join("");
    await node.client.setCode({ address: to, bytecode: `0x${fillFiveSlots}` });
    return payOn(node, estimating(percent));
  }

  it("pays for one failure when estimates are a quarter short", async () => {
    const { sent, arrived } = await payOnEstimates(75n);
    expect([arrived, new Set(sent.map(({ nonce }) => nonce)).size]).to.deep.equal([1n, 2]);
  });

  it("stops after three failures, and blames the estimates, when they are far too short", async () => {
    const { sent, error } = await payOnEstimates(20n);
    expect(error).to.include("ran out of gas 3 times");
    expect(new Set(sent.map(({ nonce }) => nonce)).size).to.equal(3);
  });

  it("raises the fee of a transaction that blocks pass over", async () => {
    const { sent, arrived } = await payThrough(async ({ transaction, node }) => {
      if (!(transaction?.maxPriorityFeePerGas < parseGwei("1.05"))) return undefined;
      await node.mine();
      return { result: transaction.hash };
    });
    expect([arrived, sent.length]).to.deep.equal([1n, 2]);
  });

  it("turns to the second node when the first passes nothing on", async () => {
    const { sent, arrived } = await payThrough(
      ({ transaction }) => transaction && { result: transaction.hash },
      undefined,
    );
    expect([arrived, sent.length]).to.deep.equal([1n, 1]);
  });

  const pendingIs = (count) => (call) =>
    call.method === "eth_getTransactionCount" && call.params[1] === "pending" ? { result: toHex(count) } : undefined;

  it("does not step past a pending count that is 100,000 too high", async () => {
    const { sent, arrived } = await payThrough(pendingIs(100_000));
    expect([arrived, sent.map(({ nonce }) => nonce)]).to.deep.equal([1n, [0]]);
  });

  it("uses up the nonces that a pending count of 2 too many made it step past", async () => {
    const { sent, arrived } = await payThrough(pendingIs(2));
    expect([arrived, [...new Set(sent.map(({ nonce }) => nonce))]]).to.deep.equal([1n, [2, 0, 1]]);
  });

  it("cancels nothing when both counts were 100,000 too high as it signed, and says so", async () => {
    let sends = 0;
    const { sent, error } = await payThrough(({ method, transaction }) => {
      if (transaction && ++sends > 5) return refusal("closed");
      return method === "eth_getTransactionCount" && sends === 0 ? { result: toHex(100_000) } : undefined;
    });
    expect([...new Set(sent.map(({ nonce }) => nonce))]).to.deep.equal([100_000]);
    expect(error).to.match(/has nonce 100000, but the node counts 0 transactions/);
  });

  it("does not pay twice when the node counts it before it shows its block", async () => {
    let [sends, head] = [0, undefined];
    const { error, sent, arrived } = await payThrough(async ({ method, params, transaction, node }, forward) => {
      const asksHead = method === "eth_getBlockByNumber" && params[0] === "latest";
      if (transaction) sends++;
      if (asksHead && sends === 0) head = await forward();
      if (sends !== 1) return undefined;
      if (method === "eth_getTransactionCount") return { result: await node.rpc(method, from, "latest") };
      if (method === "eth_getTransactionReceipt") return { result: null };
      return asksHead ? head : undefined;
    });
    expect([error, arrived, sent.length]).to.deep.equal([undefined, 1n, 1]);
  });

  it("does not pay twice when the node has mined it and shows no receipt for a while", async () => {
    let asked = 0;
    const { sent, arrived } = await payThrough(({ method }) =>
      method === "eth_getTransactionReceipt" && ++asked < 10 ? { result: null } : undefined,
    );
    expect([arrived, new Set(sent.map(({ nonce }) => nonce)).size]).to.deep.equal([1n, 1]);
  });
});

import { Sender } from "@priority-tree/protocol/contracts/sender";
import { connect } from "@priority-tree/rpc/views/network";
import { expect } from "chai";
import { parseGwei, parseTransaction, toHex } from "viem";
import { accounts } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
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
});

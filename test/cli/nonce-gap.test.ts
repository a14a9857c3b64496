import { Sender } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { expect } from "chai";
import { parseTransaction } from "viem";
import { startProxy } from "../support/fault-proxy.ts";
import { admin, cleanUp, executor, startNode } from "../support/rollup.ts";

describe("a command whose transaction waits behind a gap", () => {
  afterEach(cleanUp);

  it("says why the node refuses to have the gap filled", async () => {
    let refusals = 2;
    const proxy = await startProxy(await startNode(), ({ method, params }) => {
      if (method === "eth_getTransactionCount" && params[1] === "pending") return { result: "0x1" };
      const isFiller = method === "eth_sendRawTransaction" && !parseTransaction(params[0]).nonce;
      return isFiller && refusals-- > 0 ? { error: { code: -32000, message: "txpool is full" } } : undefined;
    });
    const network = await connect("l1", [proxy.url], { resendAfter: 100 });
    const lines = [];
    const call = { network, purpose: "pay", to: executor.address, data: "0x", value: 1n };
    await new Sender(admin, (line) => lines.push(line)).send(call);
    expect(lines.join("\n")).to.match(/Cannot use up nonce 0.*txpool is full/);
  });
});

import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect } from "chai";
import { numberToHex } from "viem";
import { cleanUp, defer } from "../../../test/support/rollup.ts";
import { listen } from "../../../test/support/servers.ts";
import { Network } from "../src/views/network.ts";

const hashOf = (number) => numberToHex(number, { size: 32 });

/** A node of a chain with steady blocks of 12 s, whose `head` the test moves. It refuses what it has no answer to. */
async function startSteadyNode(answers = {}) {
  const node = { head: 100 };
  const born = Math.floor(Date.now() / 1000) - 100 * 12;
  const blockAt = (tag) => {
    const number = { latest: node.head, finalized: 50 }[tag] ?? Number(tag);
    if (number > node.head) return null;
    const [hash, parentHash, timestamp] = [hashOf(number), hashOf(number - 1), numberToHex(born + 12 * number)];
    return { number: numberToHex(number), hash, parentHash, timestamp, gasLimit: "0x1" };
  };
  const methods = { eth_chainId: () => "0x1", eth_getBlockByNumber: blockAt, ...answers };
  const server = createServer(async (request, response) => {
    const { id, method, params } = await json(request);
    const error = { code: -32601, message: "The method is not allowed" };
    response.end(JSON.stringify(methods[method] ? { id, result: methods[method](...params) } : { id, error }));
  });
  return Object.assign(node, { url: `http://127.0.0.1:${(await listen(server)).port}` });
}

describe("a network of two nodes", () => {
  afterEach(cleanUp);

  it("is no development chain because its second node is anvil, if the first does not say what it is", async () => {
    const [first, second] = [await startSteadyNode(), await startSteadyNode({ web3_clientVersion: () => "anvil/v1" })];
    const network = new Network("l1", [first.url, second.url]);
    await network.poll();
    expect([network.development, network.rpc.current, network.view.confirmedBlock]).to.deep.equal([false, 0, 50]);
  });

  for (const blocks of [4, 5]) {
    it(`leaves a head that freezes after ${blocks} steady blocks within 90 s, at a subscriber's slow polls`, async () => {
      let now = performance.now();
      performance.now = () => now;
      defer(() => delete performance.now);
      const [first, second] = [await startSteadyNode(), await startSteadyNode()];
      const network = new Network("l1", [first.url, second.url]);
      const pollAfter = async (ms) => {
        now += ms;
        await network.poll();
        // This waits for a comparison that the poll has begun.
        await network.rpc.nodePool.admits(1);
      };
      await pollAfter(0);
      for (let block = 0; block < blocks; block++) {
        first.head = ++second.head;
        await pollAfter(12_000);
      }
      expect(network.rpc.current).to.equal(0);
      for (let poll = 0; poll < 6; poll++) {
        second.head++;
        await pollAfter(15_000);
      }
      expect(network.rpc.current).to.equal(1);
    });
  }
});

import { expect } from "chai";
import { toHex } from "viem";
import { flagsOf, opStack } from "../prover/moves/stacks.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { admin, cleanUp, deployRollup, startNode } from "../support/rollup.ts";
import { runner } from "./harness.ts";

const CALLS_BEHIND = 8;

/** Serves each receipt at once, and takes its block for `latest` only some calls later, in the methods that `lags`. */
function withEarlyReceipts(node, lags) {
  let behind;
  return startProxy(node, async ({ method, params }, forward) => {
    if (method === "eth_sendRawTransaction") behind = { head: toHex(await node.head()), calls: CALLS_BEHIND };
    if (!behind || behind.calls-- <= 0 || !lags(method)) return undefined;
    if (method === "eth_blockNumber") return { result: behind.head };
    return forward({ method, params: params.map((param) => (param === "latest" ? behind.head : param)) });
  });
}

describe("a node that serves a receipt before its block is the latest", () => {
  afterEach(cleanUp);

  for (const [what, lags] of [
    ["all that it says", () => true],
    ["its state, while its header is new", (method) => !/^eth_(getBlockBy|blockNumber)/.test(method)],
  ]) {
    it(`lets each command pass the first time, if it lags in ${what}`, async () => {
      const nodes = await Promise.all([startNode(), startNode({ chainId: 505 })]);
      const { anchors } = await opStack(...nodes);
      const [l1, gateway] = await Promise.all(nodes.map((node) => withEarlyReceipts(node, lags)));
      const command = runner({ ETH_RPC_URL: l1.url, PRIORITY_TREE_PRIVATE_KEY: admin.key });
      const { address } = await command.json("deploy", "--l2-chain-id", 270);
      const deploy = ["gateway", "deploy", "--address", address, "--gateway-rpc-url", gateway.url];
      const proven = await command.json(...deploy, ...flagsOf(anchors));
      const relayed = await command.json(...deploy, "--replace", "--relayer", admin.address);
      expect(relayed.address).not.to.equal(proven.address);
      const rollup = await deployRollup(nodes[0], { at: address });
      expect((await rollup.read("status")).link.inbox).to.equal(relayed.address);
      expect(gateway.count("eth_sendRawTransaction"), "nothing is deployed twice").to.equal(5);
    }).timeout(240_000);
  }
});

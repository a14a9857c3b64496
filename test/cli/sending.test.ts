import { expect } from "chai";
import { parseGwei, parseTransaction, toHex } from "viem";
import { accounts } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { cleanUp } from "../support/rollup.ts";
import { CHAIN, localChain } from "./harness.ts";

const link = ["gateway", "deploy", "--relayer", accounts[0].address];

describe("commands that send through real chains' quirks", function () {
  this.timeout(180_000);
  const l1 = localChain({ finality: 8 });
  const gateway = localChain({ chainId: 505 });
  const [{ address: deployer }] = accounts;
  const nonces = () =>
    Promise.all([l1, gateway].map(({ client }) => client.getTransactionCount({ address: deployer })));

  let cli;
  let address;
  beforeEach(async () => {
    ({ address } = await l1.json("deploy", "--l2-chain-id", CHAIN));
    cli = l1.with({ PRIORITY_TREE_ADDRESS: address, PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url });
  });
  afterEach(cleanUp);

  it("gives a request the inbox's reserve when the node estimates only what is used, and the tip asked for", async () => {
    const proxy = await startProxy(l1, ({ method }) =>
      method === "eth_estimateGas" ? { result: toHex(60_000) } : undefined,
    );
    const flags = ["--rpc-url", proxy.url, "--data", `0x${"ab".repeat(20_000)}`, "--min-priority-fee", "7gwei"];
    expect(await cli.json("request", "--target", deployer, "--data", "0x", "--rpc-url", proxy.url)).to.include({
      index: 0,
    });
    proxy.fault = async (call, forward) =>
      call.method === "eth_estimateGas" ? { result: toHex(21_000 + 40 * 20_200) } : forward(call);
    expect(await cli.json("request", "--target", deployer, ...flags)).to.include({ index: 1 });
    const { params } = proxy.calls.findLast(({ method }) => method === "eth_sendRawTransaction");
    expect(parseTransaction(params[0]).maxPriorityFeePerGas).to.equal(parseGwei("7"));
  });

  it("waits for the block when a receipt comes before it", async () => {
    let hiding;
    const proxy = await startProxy(gateway, async (call, forward) => {
      if (call.method === "eth_sendRawTransaction") hiding = { head: toHex(await gateway.head()), looks: 4 };
      if (!(hiding?.looks > 0)) return undefined;
      if (call.method === "eth_getBlockByNumber") hiding.looks--;
      return forward({ ...call, params: call.params.map((param) => (param === "latest" ? hiding.head : param)) });
    });
    const [, before] = await nonces();
    await cli.json(...link, "--gateway-rpc-url", proxy.url);
    expect((await nonces())[1] - before).to.equal(2);
  });

  it("goes on with a deployment that failed after any of its steps, and pays for nothing twice", async () => {
    let allowed;
    const stopping = ({ method }) =>
      method === "eth_sendRawTransaction" && allowed-- <= 0
        ? { error: { code: -32000, message: "closed" } }
        : undefined;
    const [first, second] = await Promise.all([startProxy(l1, stopping), startProxy(gateway, stopping)]);
    const deploy = [...link, "--rpc-url", first.url, "--gateway-rpc-url", second.url];
    const before = await nonces();
    for (const code of [1, 1, 1, 0]) {
      allowed = 1;
      expect(await cli.cli(...deploy)).to.include({ code });
    }
    expect((await nonces()).map((nonce, layer) => nonce - before[layer])).to.deep.equal([2, 2]);

    const linked = await cli.json(...link);
    expect((await cli.json(...link, "--replace")).address).not.to.equal(linked.address);
  });

  it("says that the way back is not final until it is, and takes it again after a reorg", async () => {
    await cli.json(...link);
    await cli.json("gateway", "enter", "--no-wait");
    const { stop } = await cli.serve("--db", ":memory:");
    const { stdout } = await cli.cli("gateway", "leave");
    await stop("SIGKILL");
    expect(stdout).to.match(/settles on L1.*\nThat is not final yet, so a reorg can still undo it/);

    await l1.reorg(1);
    const again = await cli.json("gateway", "leave");
    expect([again.steps.map(({ name }) => name), again.final]).to.deep.equal([["resume"], false]);
    await l1.finalize();
    expect(await cli.json("gateway", "leave")).to.deep.include({ steps: [], final: true });
  });
});

import { expect } from "chai";
import { toHex } from "viem";
import { accounts } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { admin, batchOf, cleanUp, defer, deployRollup, executor, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { runner } from "./harness.ts";

const relayer = accounts[2];

/** Signs as Web3Signer does: for the chain that it was started with, whichever it is asked for. */
const web3Signer = (node) =>
  startProxy(node, ({ method, params }, forward) =>
    method === "eth_signTransaction"
      ? forward({ method, params: [{ ...params[0], chainId: toHex(node.chainId) }] })
      : undefined,
  );

describe("remote signers that each sign for one chain", () => {
  afterEach(cleanUp);

  it("deploy a Gateway, relay and execute there, and one alone is refused with both chain ids", async () => {
    const [l1, other] = await Promise.all([startNode(), startNode({ chainId: 505 })]);
    const [rollup, here, there] = await Promise.all([deployRollup(l1), web3Signer(l1), web3Signer(other)]);
    const command = runner({ ETH_RPC_URL: l1.url, PRIORITY_TREE_SIGNER_URL: here.url });
    const layers = ["--address", rollup.address, "--gateway-rpc-url", other.url];
    const deploy = ["gateway", "deploy", ...layers, "--executor", executor.address, "--relayer", relayer.address];
    deploy.push("--signer-address", admin.address);
    expect(await command.refusal(...deploy)).to.match(/signed for chain 31337, and the transaction is for chain 505/);
    await command.json(...deploy, "--gateway-signer-url", there.url);

    const { prover, stop } = await command.serve(
      ...[...layers, "--db", ":memory:", "--signer-address", executor.address, "--gateway-signer-url", there.url],
      ...["--relayer-signer-url", here.url, "--relayer-gateway-signer-url", there.url],
      ...["--relayer-signer-address", relayer.address],
    );
    defer(() => stop("SIGKILL"));
    await rollup.write("enter", ["0x"]);
    const operations = await rollup.request(1);
    await until(async () => (await prover.chain(270)).settlement === "gateway");
    await until(() => prover.putBatch(270, 1, batchOf(operations)));
    await until(async () => (await prover.batch(270, 1)).layer === "gateway");
  }).timeout(240_000);
});

import { inboxActions, ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { createWalletClient, http } from "viem";
import { reachable, tokenFor } from "../../packages/dev/src/host.ts";
import { accounts, nodeAt } from "../support/anvil.ts";
import { until } from "../support/until.ts";
import { CHAIN, runner } from "./harness.ts";

describe("dev for a container", function () {
  this.timeout(120_000);

  it("listens on its host, mines by the clock, and keeps a token that it was given to itself", async () => {
    const flags = ["--host", "127.0.0.2", "--block-time", "1", "--cors-origin", "https://app.example", "--l2"];
    const user = runner({ PRIORITY_TREE_TOKEN: "a-token-of-ours" });
    const dev = user.start(["dev", ...flags, "--rpc-port", "0", "--port", "0", "--json"]);
    try {
      const stack = await dev.document();
      for (const url of [stack.url, stack.rpcUrl, stack.l2RpcUrl]) expect(new URL(url).hostname).to.equal("127.0.0.2");
      expect(stack).to.not.have.property("token");
      const [node, prover] = [nodeAt(stack.rpcUrl), new ProverClient(stack)];
      const first = await node.head();
      await until(async () => (await node.head()) > first);

      const [account] = accounts;
      const l1 = createWalletClient({ account, transport: http(stack.rpcUrl), pollingInterval: 100 }).extend(
        inboxActions(),
      );
      const hash = await l1.requestOperation({ inbox: stack.address, target: account.address, gasLimit: 200_000n });
      expect(await l1.waitForOperation({ hash, prover, l2ChainId: CHAIN })).to.include({ index: 0 });
      expect(await prover.pause(CHAIN).catch(({ code }) => code)).to.equal("unauthorized");
      const { headers } = await fetch(`${stack.url}/v1/chains`, { headers: { origin: "https://app.example" } });
      expect(headers.get("access-control-allow-origin")).to.equal("https://app.example");
    } finally {
      await dev.stop("SIGTERM");
    }
  });

  it("makes a token wherever others can reach it, and gives URLs that a client can use", () => {
    expect(["127.0.0.1", "::1"].map((host) => tokenFor(host, undefined))).to.eql([undefined, undefined]);
    const tokens = ["0.0.0.0", "::"].map((host) => tokenFor(host, undefined));
    for (const token of tokens) expect(token).to.match(/^[0-9a-f]{32}$/);
    expect(tokens[0]).to.not.equal(tokens[1]);
    expect(["http://0.0.0.0:1", "http://[::]:1"].map(reachable)).to.eql(["http://127.0.0.1:1", "http://[::1]:1"]);
  });

  it("refuses a host that is no address, and a block time below a second", async () => {
    expect(await runner({}).refusal("dev", "--host", "127.0.0.1:8545")).to.include("an IP address");
    expect(await runner({}).refusal("dev", "--block-time", "500ms")).to.include("whole seconds");
  });
});

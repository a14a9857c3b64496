import { expect } from "chai";
import { zeroAddress } from "viem";
import { CHAIN, localChain } from "../cli/harness.ts";
import { accounts } from "../support/anvil.ts";
import { batchOf } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { readJson, releases } from "./support.ts";

for (const release of releases)
  describe(`the contracts of release ${release}`, () => {
    const released = (name) => readJson(release, name);
    const l1 = localChain();
    const gateway = localChain({ chainId: 505 });
    const { address: me } = accounts[0];

    async function deployLinked() {
      const roles = { l2ChainId: CHAIN, admin: me, executor: me, verifier: zeroAddress };
      const commitment = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };
      const inbox = await l1.deploy(released("PriorityInbox"), {
        ...roles,
        expiryPeriod: 86_400,
        lastBatch: 0,
        commitment,
      });
      const here = await l1.deploy(released("RelayedMessenger"), me, me);
      const there = await gateway.deploy(released("RelayedMessenger"), me, me);
      const link = { chainId: l1.chainId, inbox: inbox.address, messenger: there.address };
      const twin = await gateway.deploy(released("GatewayInbox"), { ...roles, link });
      await inbox.write("setLink", [{ chainId: gateway.chainId, inbox: twin.address, messenger: here.address }]);
      return inbox;
    }

    it("are served by today's prover and command, to a Gateway and back", async () => {
      const inbox = await deployLinked();
      const environment = { PRIORITY_TREE_ADDRESS: inbox.address, PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url };
      const { json, serve } = l1.with(environment);
      const request = () => json("request", "--target", me);
      const { prover, url, stop } = await serve("--db", ":memory:", "--poll-interval", "50ms");
      async function execute(number, operation) {
        await until(() => prover.putBatch(CHAIN, number, batchOf([operation])));
        return until(async () => (await prover.batch(CHAIN, number)).layer);
      }

      expect(await execute(1, await request())).to.equal("l1");
      const backlog = await request();
      expect(await json("gateway", "enter")).to.include({ settlement: "gateway", epoch: 1, totalOperations: 2 });
      expect(await execute(2, backlog)).to.equal("gateway");
      expect(await execute(3, await request()), "after a checkpoint").to.equal("gateway");
      expect(await json("gateway", "leave")).to.include({ settlement: "l1", firstUnexecuted: 3, lastBatch: 3 });
      expect(await execute(4, await request())).to.equal("l1");

      const counters = { settlement: "l1", firstUnexecuted: 4, lastBatch: 4, root: await inbox.read("root") };
      expect(await json("status"), "by the contracts").to.include(counters);
      expect(await json("status", "--prover-url", url), "by the prover").to.include(counters);
      await stop("SIGTERM");
      await json("admin", "withdraw", "--to", accounts[1].address);
      expect(await l1.client.getBalance(inbox)).to.equal(0n);
      expect(await json("doctor", "--db", ":memory:")).to.include({ ok: true });
    }).timeout(240_000);
  });

import { setTimeout as sleep } from "node:timers/promises";
import { ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { runner } from "../../cli/harness.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { batchOf, defer, deployRollup, executor, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";

/** Inboxes with the L2 chain ids 1 to `count`. */
export async function deployRollups(node, count) {
  const rollups = [];
  for (let l2ChainId = 1; l2ChainId <= count; l2ChainId++) rollups.push(await deployRollup(node, { l2ChainId }));
  return rollups;
}

/** The chains that a prover writes: it reports gauges for no others. */
export async function chainsHeldBy({ url }) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return [...metrics.matchAll(/^priority_tree_state\{chain="(\d+)"/gm)].map(([, id]) => Number(id)).sort();
}

export async function storeUp({ url }) {
  return /^priority_tree_store_up 1$/m.test(await (await fetch(`${url}/metrics`)).text());
}

/** The id that a reader of chain 270 has once it has seen all. */
export async function lastEventId({ url }) {
  for await (const chunk of (await fetch(`${url}/v1/chains/270/events`)).body)
    return /^id: (\d+)/m.exec(Buffer.from(chunk).toString())[1];
}

/** A sequencer that seals a batch for each chain in turn, and puts it at `traffic.client` until that takes it. */
export function startTraffic(rollups, client) {
  const acknowledged = rollups.map(() => []);
  let running = true;
  defer(() => (running = false));
  const done = (async () => {
    for (let turn = 0; running; turn++, await sleep(50)) {
      const [rollup, batches] = [rollups[turn % rollups.length], acknowledged[turn % rollups.length]];
      const batch = batchOf(await rollup.request(2));
      // A frozen prover never answers, and the client would wait half a minute for it.
      await until(() =>
        Promise.race([traffic.client.putBatch(rollup.l2ChainId, batches.length + 1, batch), sleep(1500)]),
      );
      batches.push(batch.priorityOperationsHash);
    }
  })();
  done.catch(() => {});

  const reach = (counts) =>
    until(async () => {
      const executed = await Promise.all(rollups.map(({ read }) => read("lastBatch")));
      return executed.every((count, at) => count >= counts[at]);
    });
  const traffic = {
    client,
    /** Waits until each chain has executed a batch that was not yet acknowledged. */
    flows: () => reach(acknowledged.map(({ length }) => length + 1)),
    /** Ends the traffic, and demands that just the acknowledged batches executed, with no transaction spent in vain. */
    async verify() {
      running = false;
      await done;
      await reach(acknowledged.map(({ length }) => length));
      const { client: l1 } = rollups[0].node;
      const transactions = new Set();
      for (const [at, { address, abi }] of rollups.entries()) {
        const logs = await l1.getContractEvents({ address, abi, eventName: "BatchExecuted", fromBlock: 0n });
        expect(logs.map(({ args }) => args.priorityOperationsHash)).to.deep.equal(acknowledged[at]);
        for (const { transactionHash } of logs) transactions.add(transactionHash);
      }
      const { from } = await l1.getTransaction({ hash: [...transactions][0] });
      expect(await l1.getTransactionCount({ address: from, blockTag: "pending" })).to.equal(transactions.size);
    },
  };
  return traffic;
}

/** Two processes of the built command on a new database, under traffic. The second joins later, behind a proxy. */
export async function startPair(postgres, chainCount, flags, token = undefined) {
  const node = await startNode();
  const rollups = await deployRollups(node, chainCount);
  const [db, proxy] = await Promise.all([postgres.createDatabase(), startProxy(node)]);
  const command = runner({ PRIORITY_TREE_PRIVATE_KEY: executor.key, PRIORITY_TREE_DB: db, PRIORITY_TREE_TOKEN: token });
  const addresses = rollups.flatMap(({ address }) => ["--address", address]);
  const serve = async ({ url }) => {
    const service = await command.serve("--rpc-url", url, ...addresses, ...flags);
    defer(() => service.stop("SIGKILL"));
    return { ...service, prover: new ProverClient({ url: service.url, token }) };
  };
  const first = await serve(node);
  const second = await serve(proxy);
  return { node, db, proxy, first, second, traffic: startTraffic(rollups, first.prover) };
}

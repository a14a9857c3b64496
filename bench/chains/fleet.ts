// Many inboxes on one anvil, and the built command serving them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { priorityInboxAbi as abi, priorityInboxBytecode as bytecode } from "@priority-tree/client";
import { encodeDeployData, getContractAddress, zeroAddress } from "viem";
import { runner } from "../../test/cli/harness.ts";
import { accounts } from "../../test/support/anvil.ts";
import { admin, defer, tempFolder } from "../../test/support/rollup.ts";
import { UNIT_FLAGS } from "../support/unit-flags.ts";

export const EXECUTORS = accounts.slice(1, 5);
const DEPLOYMENTS_PER_BLOCK = 20;

/** Loaded before the command, so that the figure is the system's own for the whole process. */
const REPORT_PEAK = `process.on("exit", () => console.log("peak", process.resourceUsage().maxRSS))`;

/** Deploys without waiting for each receipt. The node must not mine by itself. */
export async function deployFleet(node, count) {
  const firstNonce = await node.client.getTransactionCount({ address: admin.address });
  const chains = [];
  for (let at = 0; at < count; at++) {
    const config = {
      l2ChainId: at + 1,
      admin: admin.address,
      executor: EXECUTORS[at % EXECUTORS.length].address,
      verifier: zeroAddress,
      expiryPeriod: 86_400,
      lastBatch: 0,
      commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] },
    };
    await node.submit({ data: encodeDeployData({ abi, bytecode, args: [config] }), gas: 5_000_000 });
    if (at % DEPLOYMENTS_PER_BLOCK === DEPLOYMENTS_PER_BLOCK - 1) await node.mine();
    const address = getContractAddress({ from: admin.address, nonce: BigInt(firstNonce + at) });
    chains.push({ ...node.contract(abi, address), l2ChainId: config.l2ChainId, key: `KEY_${at % EXECUTORS.length}` });
  }
  await node.finalize();
  return chains;
}

/** Runs the command on a config file and a new SQLite file, with default settings and the unit's flags. */
export async function serveFleet(node, chains) {
  const config = join(tempFolder(), "priority-tree.toml");
  const tables = chains.map(({ address, key }) => `[[chain]]\naddress = "${address}"\nprivate-key-env = "${key}"\n`);
  writeFileSync(config, [`rpc-url = "${node.url}"\ndb = "prover.db"\nlog-format = "json"\n`, ...tables].join("\n"));
  const service = await runner(
    {
      ...Object.fromEntries(EXECUTORS.map(({ key }, at) => [`KEY_${at}`, key])),
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)} ${process.env.NODE_OPTIONS ?? ""}`,
    },
    UNIT_FLAGS,
  ).serve("--config", config);
  defer(() => service.stop("SIGKILL"));

  return {
    ...service,
    /** The calls that it has made to the node, by method. */
    async rpcCalls() {
      const metrics = await (await fetch(`${service.url}/metrics`)).text();
      const samples = metrics.matchAll(/^priority_tree_rpc_calls_total\{method="(\w+)"\} (\d+)/gm);
      return new Map([...samples].map(([, method, count]) => [method, Number(count)]));
    },
    /** Ends it, and returns the most resident memory that it ever had, in millions of bytes. */
    async peakMegabytes() {
      await service.stop("SIGTERM");
      return (Number(/^peak (\d+)/m.exec(service.stdout())[1]) * 1024) / 1e6;
    },
  };
}

import { gatewayInboxAbi } from "@priority-tree/client";
import { runner } from "../../cli/harness.ts";
import { accounts } from "../../support/anvil.ts";
import { admin, deployRollup, executor, startNode } from "../../support/rollup.ts";

export const relayer = accounts[2];

/** Two nodes, both started with `flags`, and an inbox on each that name each other. */
export async function deployPair(config, flags = [], finality = 8) {
  const [l1, other] = await Promise.all([startNode({ finality, flags }), startNode({ chainId: 505, finality, flags })]);
  const rollup = await deployRollup(l1, config);
  await runner({ ETH_RPC_URL: l1.url, PRIORITY_TREE_PRIVATE_KEY: admin.key }).json(
    ...["gateway", "deploy", "--address", rollup.address, "--gateway-rpc-url", other.url],
    ...["--executor", executor.address, "--relayer", relayer.address],
  );
  const gateway = { ...other.contract(gatewayInboxAbi, (await rollup.read("status")).link.inbox), node: other };
  return { rollup, gateway, chain: { relayer, gatewayRpcUrls: [other.url] } };
}

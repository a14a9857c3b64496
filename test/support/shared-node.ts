import { startAnvil } from "./anvil.ts";
import { defer } from "./rollup.ts";

/** A snapshot restores the chain, but neither the node's settings nor the next block's base fee. */
const KEEPS_SETTINGS = /^(eth_|anvil_mine$)/;

/** This worker's nodes that no test has, by their options. */
const idle = new Map();

/**
 * A node with an empty chain, until `cleanUp`. Then it is rewound for the worker's next test, unless this test has
 * changed its settings. A test that stops its node, or leaves a process polling it, needs `startNode`.
 */
export async function borrowNode(options = {}) {
  const key = JSON.stringify(options);
  const node = idle.get(key) ?? (await startAnvil(options));
  idle.delete(key);
  await node.rpc("evm_setTime", Math.floor(Date.now() / 1000));
  const snapshot = await node.rpc("evm_snapshot");
  const { baseFeePerGas: baseFees } = await node.rpc("eth_feeHistory", "0x1", "latest", []);
  node.methods.clear();

  defer(async () => {
    if (idle.has(key) || ![...node.methods].every((method) => KEEPS_SETTINGS.test(method))) return node.stop();
    await node.rpc("anvil_dropAllTransactions");
    await node.rpc("evm_revert", snapshot);
    await node.rpc("anvil_setNextBlockBaseFeePerGas", baseFees.at(-1));
    idle.set(key, node);
  });
  // What a test attaches to its node, such as the spammer, must not outlive the chain.
  return { ...node };
}

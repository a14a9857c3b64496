import { setTimeout as sleep } from "node:timers/promises";
import { Sender } from "@priority-tree/protocol";
import { toHex } from "viem";
import { startEvmNode } from "../support/evm-node.ts";
import { defer } from "../support/rollup.ts";

export const FORKS = ["osaka", "amsterdam"];

export async function startFork(hardfork, options = {}) {
  const node = await startEvmNode({ hardfork, ...options });
  defer(node.stop);
  return node;
}

/** Repeats `step`, with a short rest between, until the test ends or the function that it returns is called. */
export function keepDoing(step) {
  let isOn = true;
  const running = (async () => {
    for (; isOn; await sleep(400)) await step();
  })();
  const stop = () => {
    isOn = false;
    return running;
  };
  defer(stop);
  return stop;
}

export const senderOf = (signer) => new Sender(signer, () => {});

/** Whether the call succeeds with this gas limit. */
export function passes(node, { from, to, data, value = 0n }, gas, block = "latest") {
  return node.rpc("eth_call", { from, to, data, value: toHex(value), gas: toHex(gas) }, block).then(
    () => true,
    () => false,
  );
}

/** The lowest limit with which the call succeeds, to within 100: a node's own estimate holds a margin. */
export async function leastGas(node, call) {
  let high = BigInt(await node.rpc("eth_estimateGas", { ...call, value: toHex(call.value ?? 0n) }));
  let low = (high * 97n) / 100n;
  while (high - low > 100n) {
    const gas = (low + high) / 2n;
    if (await passes(node, call, gas)) high = gas;
    else low = gas;
  }
  return high;
}

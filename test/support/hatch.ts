// An escape hatch on a real node.
import { readFileSync } from "node:fs";
import { escapeHatchAbi, escapeHatchBytecode } from "@priority-tree/client";
import { ROLES } from "@priority-tree/protocol";
import { artifact } from "./anvil.ts";

export const HATCH = { grace: 3600, step: 60, quota: 4 };

/**
 * Deploys a hatch and installs it in `inbox`, of L1 or a Gateway, whose admin is the node's first account. With no
 * `verifier` given, it wraps one that calls every batch proven until `hatch.wrapped.write("setProvenUpTo", [n])`.
 * With `release`, it is that release's bytecode.
 */
export async function installHatch(node, inbox, { verifier = undefined, release = undefined, ...settings } = {}) {
  const { grace, step, quota } = { ...HATCH, ...settings };
  const wrapped = verifier ?? (await deployLenientVerifier(node));
  const code = release
    ? JSON.parse(readFileSync(new URL(`../releases/${release}/EscapeHatch.json`, import.meta.url)))
    : { abi: escapeHatchAbi, bytecode: escapeHatchBytecode };
  const hatch = await node.deploy(code, inbox.address, wrapped.address, grace, step, quota);
  await inbox.write("grantRole", [ROLES.EXECUTOR_ROLE, hatch.address]);
  await inbox.write("setVerifier", [hatch.address]);
  return { ...hatch, wrapped };
}

export async function deployLenientVerifier(node) {
  const verifier = await node.deploy(artifact("test/support/contracts/SwitchableVerifier"));
  await verifier.write("setProvenUpTo", [2n ** 64n - 1n]);
  return verifier;
}

/** Mines a block this many seconds later. */
export async function passTime(node, seconds) {
  await node.rpc("evm_increaseTime", seconds);
  await node.mine();
}

/** Brings the nodes to one time, so many seconds after the latest of theirs. Two anvils' clocks can differ by a second. */
export async function passTimeOnAll(nodes, seconds) {
  const blocks = await Promise.all(nodes.map(({ client }) => client.getBlock()));
  const time = Math.max(...blocks.map(({ timestamp }) => Number(timestamp))) + seconds;
  await Promise.all(nodes.map(({ rpc }) => rpc("evm_mine", time)));
}

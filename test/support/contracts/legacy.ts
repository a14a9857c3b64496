// The example of a rollup with a storage queue, before and after its upgrade to the tree.
import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { dataSlice, id, ZeroAddress } from "ethers";
import { EXPIRY_PERIOD, eventsOf, L2_CHAIN_ID, mined, Rollup, TARGET } from "./rollup.ts";

/** ERC-1967: where the proxy keeps its `ProxyAdmin`. */
const ADMIN_SLOT = BigInt(id("eip1967.proxy.admin")) - 1n;

/** A legacy rollup with `queued` operations, of which its first batch, if it has one, has taken `executed`. */
export async function legacyRollup(chain, queued, executed = 2) {
  const implementation = await chain.ethers.deployContract("LegacyRollup");
  const setup = implementation.interface.encodeFunctionData("initialize", [chain.executor.address]);
  const proxy = await chain.ethers.deployContract("TransparentProxy", [implementation, chain.admin, setup]);
  const legacy = implementation.attach(proxy.target).connect(chain.executor);
  const hashes = [];
  while (hashes.length < queued) {
    hashes.push(eventsOf(await mined(legacy.enqueue(TARGET, "0x", { value: 1 })), legacy, "OperationQueued")[0].hash);
  }
  if (executed > 0) await legacy.executeBatch(executed, rollingHash(hashes.slice(0, executed)));
  return { implementation, legacy, hashes };
}

export async function upgradedRollup(chain, queued, executed = 2) {
  const { legacy, hashes } = await legacyRollup(chain, queued, executed);
  const implementation = await chain.ethers.deployContract("UpgradedRollup", [L2_CHAIN_ID, EXPIRY_PERIOD]);
  const proxyAdmin = await chain.ethers.getContractAt(
    ["function upgradeAndCall(address proxy, address implementation, bytes data)"],
    dataSlice(await chain.ethers.provider.getStorage(legacy, ADMIN_SLOT), 12),
  );
  const call = implementation.interface.encodeFunctionData("upgradeToTree", [chain.admin.address, ZeroAddress]);
  const upgrade = await mined(proxyAdmin.upgradeAndCall(legacy, implementation, call));
  const rollup = new Rollup(chain, implementation.attach(legacy.target), new PriorityTree({ startIndex: queued }));
  rollup.hashes = new Map(hashes.entries());
  return { implementation, rollup, inbox: rollup.inbox, upgrade };
}

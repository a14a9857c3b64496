// An inbox behind a proxy, and the call that upgrades it.
import { ProverError } from "@priority-tree/rpc";
import { type Address, parseAbi } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { type Administered, type Inbox, ifAnswered, readLatest } from "../contracts/open.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import { readProxySlots } from "./slots.ts";

const abi = parseAbi([
  "function upgradeToAndCall(address implementation, bytes data) payable",
  "function upgradeAndCall(address proxy, address implementation, bytes data) payable",
  "function owner() view returns (address)",
]);

export interface InboxProxy {
  inbox: Inbox;
  implementation: Address;
  /** What takes the call that upgrades: the inbox, or a transparent proxy's `ProxyAdmin`, whose admin is its owner. */
  keeper: Administered & Pick<Inbox, "network">;
}

export async function openProxy(inbox: Inbox): Promise<InboxProxy> {
  const { network, address } = inbox;
  const { implementation, beacon, proxyAdmin } = await readProxySlots(network, address);
  if (beacon) {
    const cure = "Have the beacon's owner upgrade it.";
    throw new ProverError(`The inbox ${address} follows the beacon ${beacon}, as other proxies may.`, { cure });
  }
  if (!implementation) throw new StepRefusedError("not_a_proxy", `The inbox ${address} is not a proxy.`, inbox);
  if (!proxyAdmin) return { inbox, implementation, keeper: inbox };
  const owner = await ifAnswered(readLatest({ network, address: proxyAdmin })({ abi, functionName: "owner" }));
  if (!owner) {
    const cure = "Have it upgrade the proxy in its own way.";
    throw new ProverError(`The admin of the proxy ${address}, ${proxyAdmin}, is not a ProxyAdmin.`, { cure });
  }
  return { inbox, implementation, keeper: { network, address: proxyAdmin, read: { defaultAdmin: async () => owner } } };
}

export function upgradeCall({ inbox, keeper }: InboxProxy, implementation: Address): BoundCall {
  const contract = { ...keeper, abi };
  const call =
    keeper === inbox
      ? callTo(contract, "upgradeToAndCall", [implementation, "0x"])
      : callTo(contract, "upgradeAndCall", [inbox.address, implementation, "0x"]);
  return { ...call, purpose: "upgrade the inbox" };
}

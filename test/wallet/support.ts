import {
  gatewayInboxAbi,
  gatewayInboxBytecode,
  relayedMessengerAbi,
  relayedMessengerBytecode,
} from "@priority-tree/client";
import { createClient, custom, parseEventLogs } from "viem";
import { installHatch, passTimeOnAll } from "../support/hatch.ts";
import { admin, deployRollup, inboxConfig, startNode } from "../support/rollup.ts";

/**
 * A client of the node that counts its calls and logs. Each call first awaits `before(method)`, and
 * `refuse(method, params)` may give the words of a refusal.
 */
export function watchedClient(node, { refuse = undefined, edit = (_method, result) => result, before, account } = {}) {
  const seen = { calls: 0, logs: 0 };
  async function request({ method, params = [] }) {
    seen.calls++;
    await before?.(method);
    const message = refuse?.(method, params);
    if (message) throw Object.assign(new Error(message), { code: -32602 });
    const result = edit(method, await node.rpc(method, ...params));
    if (method === "eth_getLogs") seen.logs += result.length;
    return result;
  }
  const transport = custom({ request }, { retryCount: 0 });
  return Object.assign(createClient({ account, transport, pollingInterval: 20 }), { seen });
}

/** For `refuse`: a node that answers for at most this many blocks of logs. */
export const limitingLogsTo =
  (blocks) =>
  (method, [filter]) =>
    method === "eth_getLogs" && filter.toBlock - filter.fromBlock >= blocks && "The query is not allowed.";

export const failure = (promise) =>
  promise.then(
    () => "It did not fail.",
    (error) => `${error.code ?? error.name}: ${error.message}`,
  );

/** A chain that has moved to a Gateway with a hatch. `relay(hash)` carries the message that this L1 transaction sent. */
export async function settleOnGateway() {
  const nodes = await Promise.all([startNode(), startNode({ chainId: 505 })]);
  const [l1, other] = nodes;
  const rollup = await deployRollup(l1);
  const [here, there] = await Promise.all(
    nodes.map((node) =>
      node.deploy({ abi: relayedMessengerAbi, bytecode: relayedMessengerBytecode }, admin.address, admin.address),
    ),
  );
  const link = { chainId: l1.chainId, inbox: rollup.address, messenger: there.address };
  const code = { abi: gatewayInboxAbi, bytecode: gatewayInboxBytecode };
  const gateway = await other.deploy(code, inboxConfig({ link }));
  const hatch = await installHatch(other, gateway);
  await rollup.write("setLink", [{ chainId: other.chainId, inbox: gateway.address, messenger: here.address }]);

  async function relay(hash) {
    const { logs } = await l1.client.getTransactionReceipt({ hash });
    const [{ args }] = parseEventLogs({ abi: relayedMessengerAbi, eventName: "MessageSent", logs });
    await there.write("relay", [l1.chainId, args.sender, args.receiver, args.payload]);
  }
  const passTime = (seconds) => passTimeOnAll(nodes, seconds);
  await relay((await rollup.write("enter", ["0x"])).transactionHash);
  return { nodes, rollup, gateway, hatch, relay, passTime };
}

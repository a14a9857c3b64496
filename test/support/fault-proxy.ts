import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { request as post } from "undici";
import { toHex } from "viem";
import { defer } from "./rollup.ts";

/**
 * A JSON-RPC proxy in front of a node. `proxy.fault = (call, forward) => reply` decides each reply:
 * `forward(call)` gives the node's `{ result }` or `{ error }`, and a reply may add an HTTP `status`, be a raw `body`,
 * or be "hang" or "drop". `proxy.calls` lists what was asked.
 */
export async function startProxy(node, fault = undefined) {
  const forward = async ({ method, params }) => {
    // A call that a fault held back must not reach the next test that has this node.
    if (!server.listening) throw new Error("The proxy has stopped.");
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    // `fetch` costs several times as much, and every poll of a prover comes through here.
    const reply = await post(node.url, { method: "POST", body, headers: { "content-type": "application/json" } });
    const { result, error } = await reply.body.json();
    return error ? { error } : { result };
  };

  const server = createServer(async (request, response) => {
    try {
      const { id, method, params = [] } = JSON.parse(await text(request));
      const call = { method, params, url: request.url };
      proxy.calls.push(call);
      const reply = (await proxy.fault?.(call, forward)) ?? (await forward(call));
      if (reply === "hang") return;
      if (reply === "drop") return response.destroy();
      const { status, body, ...answer } = reply;
      response.writeHead(status ?? 200, { "content-type": body ? "text/plain" : "application/json" });
      response.end(body ?? JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    fault,
    calls: [],
    count: (method) => proxy.calls.filter((call) => call.method === method).length,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  defer(proxy.stop);
  return proxy;
}

/**
 * A fault that makes a node which was started with `--number offset` look like Arbitrum's: its blocks count from 0,
 * while `block.number` in a contract is another chain's.
 */
export function renumbered(offset) {
  const shift = (value, by) => (/^0x[\da-f]{1,12}$/.test(value) ? toHex(Math.max(0, Number(value) + by)) : value);
  const shiftAll = (json, keys, by) =>
    JSON.parse(JSON.stringify(json), (key, value) => (keys.includes(key) ? shift(value, by) : value));
  return async ({ method, params }, forward) => {
    const named = shiftAll(params, ["fromBlock", "toBlock"], offset);
    if (method === "eth_getBlockByNumber" || method === "eth_getBlockReceipts") named[0] = shift(named[0], offset);
    const reply = await forward({ method, params: named });
    return shiftAll(reply, method === "eth_blockNumber" ? ["result"] : ["number", "blockNumber"], -offset);
  };
}

/**
 * A fault that makes each estimate this part of the truth. The blocks look like Amsterdam's, since the room that a gas
 * limit has before that fork would make up for a short estimate.
 */
export function estimating(percent) {
  return async (call, forward) => {
    if (call.method !== "eth_estimateGas" && call.method !== "eth_getBlockByNumber") return undefined;
    const { result, error } = await forward(call);
    if (!result) return error ? { error } : { result };
    if (call.method === "eth_estimateGas") return { result: toHex((BigInt(result) * percent) / 100n) };
    return { result: { ...result, slotNumber: result.number } };
  };
}

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { RpcError } from "./errors.ts";
import type { Provider } from "./provider.ts";

interface Call {
  id: unknown;
  method: string;
  params?: unknown;
}

/** Serves JSON-RPC over HTTP, on a free port of the loopback address. */
export async function serve(provider: Provider): Promise<{ url: string; close(): Promise<void> }> {
  const answer = (call: Call): Promise<object> =>
    provider.request(call).then(
      (result) => ({ jsonrpc: "2.0", id: call.id, result }),
      ({ code = -32000, message, data }: RpcError) => ({ jsonrpc: "2.0", id: call.id, error: { code, message, data } }),
    );

  const server = createServer(async (request, response) => {
    const body = (await json(request).catch(() => undefined)) as Call | Call[] | undefined;
    if (!body) return void response.writeHead(400).end();
    const answers = await (Array.isArray(body) ? Promise.all(body.map(answer)) : answer(body));
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answers));
  });
  // A long transaction holds up the timers, and an idle connection would then be closed just as it is used again.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

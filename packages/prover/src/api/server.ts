import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { describe, optionName, ProverError, redacted } from "@priority-tree/rpc";
import { isLoopback } from "../loopback.ts";
import type { ProverSettings } from "../options.ts";
import type { App } from "./routing.ts";

/** A connection that has more requests than this waiting for their turn is closed. */
const MOST_PIPELINED = 1024;

/** A pipelined request starts once the reply before it has left, so a client that reads nothing holds only one reply. */
function oneAtATime(listener: RequestListener): RequestListener {
  const waiting = new WeakMap<Socket, number>();
  return (request, response) => {
    if (response.socket) return listener(request, response);
    const { socket } = request;
    const count = (change: number): number => waiting.set(socket, (waiting.get(socket) ?? 0) + change).get(socket) ?? 0;
    if (count(1) > MOST_PIPELINED) return void socket.destroy();
    response.once("socket", () => {
      count(-1);
      listener(request, response);
    });
  };
}

/** Binds the port before anything is written, and answers once it has an app. */
export class ApiServer {
  readonly url: string;
  readonly #server: Server;
  readonly serve: (app: App) => void;

  private constructor(server: Server, host: string, serve: (app: App) => void) {
    this.url = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
    this.#server = server;
    this.serve = serve;
  }

  static async listen({ host, port, token }: ProverSettings): Promise<ApiServer> {
    if (token?.trim() === "") throw new ProverError("The token is empty. Give a long random one, or none.");
    if (token === undefined && !isLoopback(host)) {
      throw new ProverError(
        `Others can reach ${host}, so writes need a token. Set PRIORITY_TREE_TOKEN, or listen on 127.0.0.1.`,
      );
    }
    let serve = (_app: App): void => {};
    const app = new Promise<App>((resolve) => {
      serve = resolve;
    });
    const listener = getRequestListener(async (request, env) => (await app).fetch(request, env), {
      overrideGlobalObjects: false,
    });
    const server = createServer({ requestTimeout: 30_000, keepAliveTimeout: 65_000 }, oneAtATime(listener));
    // A client that asks and never reads would keep its reply in memory for good.
    server.setTimeout(120_000);
    try {
      await once(server.listen(port, host), "listening");
    } catch (error) {
      throw new ProverError(
        (error as NodeJS.ErrnoException).code === "EADDRINUSE"
          ? `Port ${port} on ${host} is in use. Stop what listens there, or choose another with ${optionName("port")}.`
          : `Cannot listen on ${host}, port ${port} (${describe(error)}). Check ${optionName("host")} and ${optionName("port")}.`,
        { cause: redacted(error) },
      );
    }
    return new ApiServer(server, host, serve);
  }

  /** A request that is cut off is as safe as one in a crash: it can be sent again. */
  async close(): Promise<void> {
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }
}

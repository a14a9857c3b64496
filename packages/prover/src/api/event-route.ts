import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { eventSchema } from "@priority-tree/client";
import type { Clock } from "@priority-tree/rpc";
import type { Chain } from "../chain/chain.ts";
import { readEventsFrom, readFirstId } from "../queries/events.ts";
import { chainParams, eventsHeaders } from "./inputs.ts";
import { type App, type Chains, chainOf, refused } from "./routing.ts";

const HEARTBEAT_MS = 5000;
/** A reader that takes nothing for this long is dropped. It loses nothing: it can resume from the store. */
const STALLED_READER_MS = 10_000;
/** A reader shows that it lives by taking one slice, however much is due. */
const SLICE_BYTES = 2 ** 14;

export function addEventRoute(app: App, chains: Chains, clock: Clock): void {
  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/events",
      request: { params: chainParams, headers: eventsHeaders },
      responses: {
        200: {
          description: "Server-sent events, each after its commit",
          content: { "text/event-stream": { schema: eventSchema } },
        },
        ...refused,
      },
    },
    async (c) => {
      const chain = chainOf(chains, c.req.valid("param").chain);
      const first = await chain.peek((reading) => readFirstId(reading, c.req.valid("header")["last-event-id"]));
      const { outgoing } = c.env as HttpBindings;
      outgoing.writeHead(200, {
        ...Object.fromEntries(c.res.headers),
        "content-type": "text/event-stream",
        "x-accel-buffering": "no",
      });
      // Whatever ends the stream, the reader connects again, and is told then if something is wrong.
      if (c.req.method === "HEAD") outgoing.end();
      else stream(chain, first, outgoing, clock).catch(() => outgoing.destroy());
      return RESPONSE_ALREADY_SENT as never;
    },
  );
}

/** Pulls from the store as fast as the reader takes, so only one read is ever held for it. */
async function stream(chain: Chain, first: number, response: ServerResponse, clock: Clock): Promise<void> {
  const closed = new AbortController();
  response.once("close", () => closed.abort());
  if (response.closed) return;
  const drained = async (): Promise<void> => {
    const over = new AbortController();
    void clock.sleep(STALLED_READER_MS, over.signal).then(() => {
      if (over.signal.aborted) return;
      chain.log("info", "A subscriber reads too slowly, and is dropped.");
      response.destroy();
    });
    await once(response, "drain", { signal: closed.signal }).finally(() => over.abort());
  };
  const send = async (text: string): Promise<void> => {
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      if (!response.write(bytes.subarray(at, at + SLICE_BYTES))) await drained();
  };
  let wake = (): void => {};
  chain.onEvents(() => wake(), closed.signal);
  closed.signal.addEventListener("abort", () => wake());

  await send(`retry: 1000\nevent: open\nid: ${Math.max(0, first - 1)}\ndata: {}\n\n`);
  for (let from = first; !closed.signal.aborted; ) {
    let timer: NodeJS.Timeout | undefined;
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
      timer = setTimeout(resolve, HEARTBEAT_MS).unref();
    });
    const { events, next } = await chain.peek((reading) => readEventsFrom(reading, from));
    await send(
      events.map((event) => `event: ${event.type}\nid: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`).join("") ||
        ":\n\n",
    );
    await (next === from ? woken : nextTurn());
    clearTimeout(timer);
    from = next;
  }
}

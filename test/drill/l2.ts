import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../support/servers.ts";

/** Each takes the place of a true answer, which L2 may or may not have worked out. */
const BAD_REPLIES = [
  (response) => response.destroy(),
  (response) => response.writeHead(503).end("restarting"),
  (response) => response.end("<html>"),
  (response) => response.end('{ "error": "out of memory" }'),
];

/** It differs from one run of an operation to the next, so a result that outlives its batch shows. */
export function resultOf({ index, hash }, commitment) {
  const status = hash.endsWith("0") ? "failed" : "succeeded";
  return { index, status, transactionHash: `${hash.slice(0, 34)}${commitment.slice(34)}` };
}

/**
 * The drill's L2: a list of batches, behind the posts of `sequence`. While it is `playful`, it takes only some of the
 * operations, stops in the middle of a batch, and answers late, wrongly or not at all.
 */
export async function startL2(dice, counts, fail) {
  const l2 = {
    /** `{ hashes, commitment }` of each whole batch, and whether half of another follows. */
    batches: [],
    torn: false,
    playful: true,
    routes: { execute, rollback, head },
  };

  function execute({ number, operations, executed }) {
    const { batches, torn, playful } = l2;
    if (torn || number !== batches.length + 1)
      throw new Error(`Batch ${number} is to run on ${batches.length} batches${torn ? " and a half" : ""}.`);
    const taken = executed || !playful || dice.oneIn(3) ? operations : operations.slice(0, 1 + dice.below(5));
    const commitment = executed?.commitment ?? `0x00${randomBytes(31).toString("hex")}`;
    batches.push({ hashes: taken.map(({ hash }) => hash), commitment });
    return { commitment, operationCount: taken.length, results: taken.map((it) => resultOf(it, commitment)) };
  }

  function rollback({ number }) {
    l2.batches.splice(number - 1);
    l2.torn = false;
  }

  function head() {
    return { number: l2.batches.length, commitment: l2.batches.at(-1)?.commitment };
  }

  async function answer(name, body, response) {
    const route = l2.routes[name];
    if (!route) return response.writeHead(404).end();
    const closed = new AbortController();
    response.on("close", () => closed.abort());
    // `head` is asked in each round.
    const isFaulty = l2.playful && dice.oneIn(name === "head" ? 40 : 8);
    if (!isFaulty) return response.end(JSON.stringify(await route(body, closed.signal)));
    counts.l2Faults++;
    if (name !== "prove" && dice.oneIn(2)) route(body);
    else if (name === "execute") l2.torn = true;
    await sleep(dice.below(100));
    dice.pick(BAD_REPLIES)(response);
  }

  const { port } = await listen(
    createServer(async (request, response) => {
      // A sequencer may be killed while it writes.
      const body = await json(request).catch(() => undefined);
      if (body) await answer(request.url.slice(1), body, response).catch(fail);
    }),
  );
  return Object.assign(l2, { url: `http://127.0.0.1:${port}` });
}

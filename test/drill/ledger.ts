import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { defer } from "../support/rollup.ts";

/**
 * Stands between the sequencer and the prover, whose port changes with each start, and notes all that the prover says
 * about each batch. `proverUrl` gives undefined while none listens.
 */
export async function startLedger(proverUrl, fail) {
  const ledger = {
    /** By commitment: `{ number, input, accepted, verdict }`. A verdict excuses it from executing. */
    batches: new Map(),
    halts: new Set(),
    /** The prover has had no record of the batches up to this one. */
    gone: 0,
    /** How often the sequencer has found the prover live. */
    rounds: 0,
  };
  let storeId;
  /** The commitments that the current database has acknowledged, by number. */
  const held = new Map();

  function release(first) {
    for (const number of held.keys()) if (number >= first) held.delete(number);
  }

  function condemn(first, verdict) {
    for (const batch of ledger.batches.values()) if (batch.number >= first) batch.verdict ??= verdict;
  }

  function noteStatus(status) {
    if (status.state === "halted") ledger.halts.add(status.problem.message);
    if (status.state === "live") ledger.rounds++;
    if (status.storeId !== storeId) held.clear();
    storeId = status.storeId;
  }

  function noteShown({ number, status, commitment }) {
    const latest = [...ledger.batches.values()].findLast((batch) => batch.number === number);
    if (status === "invalid") condemn(number, "invalid");
    else if (latest && latest.input.commitment !== commitment) condemn(number, "overruled");
  }

  /** The sequencer would put a lost batch again without a word. */
  async function demandKept(base, path, number) {
    const get = async (tail) => (await fetch(`${base}${tail}`)).json();
    const [shown, status] = [await get(path), await get(path.replace(/\/batches.*/, ""))];
    if (shown.error?.code === "not_found" && status.storeId === storeId && status.state === "live")
      fail(new Error(`The store has lost batch ${number}.`));
  }

  async function forward({ method, url: path }, body) {
    const base = proverUrl();
    const number = Number(/\/batches\/(\d+)$/.exec(path)?.[1]);
    const input = method === "PUT" && number ? JSON.parse(body) : undefined;
    if (input && held.get(number) === input.commitment) await demandKept(base, path, number);
    if (input && !ledger.batches.has(input.commitment)) ledger.batches.set(input.commitment, { number, input });
    if (method === "DELETE") release(number);

    const reply = await fetch(`${base}${path}`, { method, body: body || undefined });
    const answer = await reply.json();
    if (answer.storeId) noteStatus(answer);
    else if (number && reply.status === 410) ledger.gone = Math.max(ledger.gone, number);
    else if (input && reply.ok) {
      if (held.get(number) !== input.commitment) release(number);
      held.set(number, input.commitment);
      ledger.batches.get(input.commitment).accepted = true;
    } else if (input && [409, 422].includes(reply.status)) condemn(number, "refused");
    else if (number && method === "GET" && reply.ok) noteShown(answer);
    return [reply.status, answer];
  }

  const server = createServer(async (request, response) => {
    const [status, answer] = await text(request)
      .then((body) => forward(request, body))
      .catch(() => [502, {}]);
    response.writeHead(status).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  defer(() => server.close().closeAllConnections());
  return Object.assign(ledger, { url: `http://127.0.0.1:${server.address().port}` });
}

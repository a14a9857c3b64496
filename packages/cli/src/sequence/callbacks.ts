// The sequencer's callbacks as posts to an L2. The library checks what their answers hold.
import type { Logger } from "@priority-tree/rpc";
import type { L2Head, SequencerOptions } from "@priority-tree/sequencer";
import type { L2Endpoint, L2Reply } from "./l2-endpoint.ts";

/** An answer that holds anything has one of these fields. That of `rollback` is not read. */
const FIELDS = {
  execute: ["commitment", "results", "operationCount"],
  rollback: [],
  head: ["number"],
  prove: ["data"],
};

type Callback = keyof typeof FIELDS;

/** What follows if L2 lacks one of the callbacks that it may leave out. */
const WITHOUT: Partial<Record<Callback, string>> = {
  head: "a lost or restored L2 goes unnoticed",
  prove: "batches carry no proof",
};

const SLOW_MS = 10_000;

export function callbacksOf(
  l2: L2Endpoint,
  logger: Logger,
  slowAfter = SLOW_MS,
): Required<Pick<SequencerOptions, Callback | "hasWork">> {
  /** Whether L2 has each route. Once it had one, a 404 is a failure, such as a proxy gives while L2 restarts. */
  const served = new Map<Callback, boolean>();
  /** Each round asks for the head first, so `hasWork` needs no post of its own. */
  let lastHead: (L2Head & { hasWork?: unknown }) | undefined;

  async function call<T>(name: Callback, body: object, signal?: AbortSignal): Promise<T | undefined> {
    const reply = await l2.post(name, body, signal);
    if (reply.status === 404 && WITHOUT[name] && !served.get(name)) {
      if (!served.has(name)) logger.info({}, `The L2 at ${l2.origin} has no /${name}, so ${WITHOUT[name]}.`);
      served.set(name, false);
      return undefined;
    }
    const answer = answerOf(l2, name, reply);
    if (name === "head" && !answer && served.get(name))
      throw new Error(`The L2 at ${l2.origin} answers /head with nothing. Give { number, commitment }.`);
    if (answer) served.set(name, true);
    return answer as T | undefined;
  }

  /** It is never cut off: L2 could still be at work on a batch when the rollback of that batch arrives. */
  async function waitFor<T>(name: Callback, body: object): Promise<T | undefined> {
    const line = `The L2 at ${l2.origin} has not answered /${name} for ${slowAfter / 1000} s. Sealing waits for it.`;
    const timer = setTimeout(() => logger.warn({}, line), slowAfter);
    return call<T>(name, body).finally(() => clearTimeout(timer));
  }

  return {
    execute: (batch) => waitFor("execute", batch),
    rollback: (number) => waitFor("rollback", { number }),
    async head() {
      lastHead = await waitFor("head", {});
      return lastHead;
    },
    hasWork: () => Boolean(lastHead?.hasWork),
    prove: (batch, { signal }) => call("prove", batch, signal),
  };
}

/** Undefined for an empty body, `null` and `{}`. A field that is `null` counts as left out. */
function answerOf(l2: L2Endpoint, name: Callback, { status, text }: L2Reply): object | undefined {
  const fault = (what: string): Error =>
    new Error(`The L2 at ${l2.origin} answers /${name} with ${what}${text.trim() && `: ${l2.excerpt(text)}`}`);
  if (status < 200 || status >= 300) throw fault(`HTTP ${status}`);
  let answer: unknown;
  try {
    answer = JSON.parse(text.trim() || "null", (_, value) => value ?? undefined);
  } catch {
    throw fault("what is not JSON");
  }
  if (answer === undefined) return undefined;
  if (typeof answer !== "object" || Array.isArray(answer)) throw fault("what is no JSON object");
  const given = Object.keys(answer as object);
  const wanted: string[] = FIELDS[name];
  if ((answer as { error?: unknown }).error) throw fault("an error");
  if (given.length === 0 || wanted.length === 0) return undefined;
  if (!wanted.some((field) => given.includes(field))) throw fault(`no ${wanted.join(" or ")}`);
  return answer as object;
}

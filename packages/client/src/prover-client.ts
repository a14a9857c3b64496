import type { Hex } from "viem";
import { errorFromResponse, errorFromSilence } from "./api-error.ts";
import { type EventOptions, streamEvents } from "./event-stream.ts";
import { MAX_PAGE } from "./limits.ts";
import type {
  BatchInput,
  BatchPage,
  BatchRecord,
  ChainEvent,
  ChainStats,
  ChainStatus,
  Explanation,
  OperationFilter,
  OperationPage,
  OperationQuery,
  OperationResult,
  OperationSummary,
  PayloadInput,
  PayloadRecord,
  ProofRecord,
  Removal,
  ReorgPage,
} from "./types.ts";

export interface ProverClientOptions {
  /** Where the prover listens, such as `http://127.0.0.1:8480`. A `user:password@` is for a proxy before it, and excludes `token`. */
  url: string;
  /** The prover's token, if it demands one for writes. */
  token?: string;
  /** Milliseconds to wait for a reply. 30,000 by default. */
  timeout?: number;
}

interface CallOptions {
  /** Ends the call at once, which then throws the signal's reason. */
  signal?: AbortSignal;
}

/** So many results fit the body of one request. */
const RESULTS_PER_REQUEST = 100;

interface Asking extends CallOptions {
  method?: string;
  query?: object;
  body?: object;
  headers?: Record<string, string>;
}

/**
 * The prover's HTTP API. `chain` is always the L2 chain id. Every method throws `ProverApiError`.
 *
 * @example
 * const prover = new ProverClient({ url: "http://127.0.0.1:8480" });
 * const { nextOperation } = await prover.chain(270);
 * const { operations } = await prover.operations(270, { from: nextOperation });
 */
export class ProverClient {
  readonly #base: URL;
  readonly #authorization: string | undefined;
  readonly #options: ProverClientOptions;

  constructor(options: ProverClientOptions) {
    const url = options.url.trim().replace(/\/*$/, "/");
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
      throw new TypeError("The prover's URL is not valid. Write it like http://127.0.0.1:8480.");
    }
    this.#authorization = authorizationOf(new URL(url), options.token);
    this.#base = Object.assign(new URL(url), { username: "", password: "" });
    this.#options = options;
  }

  /** Every chain, across all pages. */
  async chains(): Promise<ChainStatus[]> {
    const chains: ChainStatus[] = [];
    for (let from: number | undefined = 0; from !== undefined; ) {
      const page: { chains: ChainStatus[]; next?: number } = await this.#json("", { query: { from, limit: MAX_PAGE } });
      chains.push(...page.chains);
      from = page.next;
    }
    return chains;
  }

  chain(chain: number, { signal }: CallOptions = {}): Promise<ChainStatus> {
    return this.#json(`/${chain}`, { signal });
  }

  /** Stops the chain's sending, on every prover of the database and across restarts. Anyone can read the reason. */
  pause(chain: number, { reason, signal }: CallOptions & { reason?: string } = {}): Promise<ChainStatus> {
    return this.#json(`/${chain}/pause`, { method: "PUT", query: { reason }, signal });
  }

  /** Ends a pause. It is harmless if there is none. */
  resume(chain: number, { signal }: CallOptions = {}): Promise<ChainStatus> {
    return this.#json(`/${chain}/pause`, { method: "DELETE", signal });
  }

  /** Recent backlog, waits and gas. */
  stats(chain: number): Promise<ChainStats> {
    return this.#json(`/${chain}/stats`);
  }

  /** The latest reorgs that removed operations or executions, newest first. */
  reorgs(chain: number): Promise<ReorgPage> {
    return this.#json(`/${chain}/reorgs`);
  }

  /** Whether the prover saw a reorg remove the operation with this hash. */
  removal(chain: number, hash: Hex): Promise<Removal> {
    return this.#json(`/${chain}/removals/${hash}`);
  }

  operations(chain: number, query: OperationQuery = {}, { signal }: CallOptions = {}): Promise<OperationPage> {
    return this.#json(`/${chain}/operations`, { query, signal });
  }

  /** Counts the operations that match, by status. */
  summary(chain: number, filter: OperationFilter = {}): Promise<OperationSummary> {
    return this.#json(`/${chain}/summary`, { query: filter });
  }

  /** Where an operation is, and what it waits for. */
  explain(chain: number, index: number, { signal }: CallOptions = {}): Promise<Explanation> {
    return this.#json(`/${chain}/operations/${index}`, { signal });
  }

  /** A proof of `[from, to)`, with full paths, that passes when the head is at `from`. */
  proof(
    chain: number,
    range: { from: number; to: number; treeSize?: number },
    { signal }: CallOptions = {},
  ): Promise<ProofRecord> {
    return this.#json(`/${chain}/proof`, { query: range, signal });
  }

  /** Hands a batch over for execution. Putting the same batch again is harmless. */
  putBatch(chain: number, number: number, batch: BatchInput, { signal }: CallOptions = {}): Promise<BatchRecord> {
    const { operationCount, priorityOperationsHash, commitment, from } = batch;
    const body = { operationCount, priorityOperationsHash, commitment, from };
    return this.#json(`/${chain}/batches/${number}`, { method: "PUT", body, signal });
  }

  /** Gives a batch that is put what its contract needs with it, such as a validity proof. It replaces an earlier one. */
  putPayload(chain: number, number: number, payload: PayloadInput, { signal }: CallOptions = {}): Promise<BatchRecord> {
    const { commitment, data, firstBatch } = payload;
    const body = { commitment, data, firstBatch };
    return this.#json(`/${chain}/batches/${number}/payload`, { method: "PUT", body, signal });
  }

  /** The payload that covers the batch, with its data. */
  payload(chain: number, number: number, { signal }: CallOptions = {}): Promise<PayloadRecord> {
    return this.#json(`/${chain}/batches/${number}/payload`, { signal });
  }

  /** Says what L2 made of operations of a batch that is put. A later result for an operation replaces the earlier. */
  async putResults(
    chain: number,
    number: number,
    results: readonly OperationResult[],
    { signal }: CallOptions = {},
  ): Promise<void> {
    for (let at = 0; at < results.length; at += RESULTS_PER_REQUEST) {
      const part = results
        .slice(at, at + RESULTS_PER_REQUEST)
        .map(({ index, status, transactionHash }) => ({ index, status, transactionHash }));
      await this.#json(`/${chain}/batches/${number}/results`, { method: "PUT", body: { results: part }, signal });
    }
  }

  /** Withdraws a batch and all later ones, unless a transaction is signed for it. */
  async withdrawBatch(chain: number, number: number, { signal }: CallOptions = {}): Promise<void> {
    await this.#json(`/${chain}/batches/${number}`, { method: "DELETE", signal });
  }

  batch(chain: number, number: number, { signal }: CallOptions = {}): Promise<BatchRecord> {
    return this.#json(`/${chain}/batches/${number}`, { signal });
  }

  /** The batches below `to`, newest first. With `transactionHash`, only those that it executed. */
  batches(
    chain: number,
    query: { to?: number; limit?: number; transactionHash?: Hex } = {},
    { signal }: CallOptions = {},
  ): Promise<BatchPage> {
    return this.#json(`/${chain}/batches`, { query, signal });
  }

  batchProof(chain: number, number: number): Promise<ProofRecord> {
    return this.#json(`/${chain}/batches/${number}/proof`);
  }

  /**
   * The chain's events, in order. It reconnects by itself and goes on with no gap;
   * where the store no longer holds what comes next, it throws `gone`.
   */
  events(chain: number, options: EventOptions = {}): AsyncGenerator<ChainEvent, void> {
    return streamEvents(
      (id, signal) => this.#fetch(`/${chain}/events`, { signal, headers: id ? { "last-event-id": id } : {} }),
      options,
    );
  }

  async #json<T>(path: string, { signal, ...call }: Asking = {}): Promise<T> {
    signal?.throwIfAborted();
    // `AbortSignal.any` would leave a trace of each call on a signal that lasts as long as the process.
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, this.#options.timeout ?? 30_000);
    signal?.addEventListener("abort", end);
    try {
      const response = await this.#fetch(path, { ...call, signal: ending.signal });
      return (await response.json().catch((error) => this.#unanswered(error))) as T;
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
    }
  }

  async #fetch(path: string, { method, query = {}, body, headers, signal }: Asking): Promise<Response> {
    const url = new URL(`v1/chains${path}`, this.#base);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const authorization = this.#authorization;
    const response = await fetch(url, {
      method,
      signal,
      // A browser keeps a 410 for good, and may hold one from a prover that did not forbid it.
      cache: "no-store",
      body: body && JSON.stringify(body),
      headers: {
        ...headers,
        ...(body && { "content-type": "application/json" }),
        ...(authorization && { authorization }),
      },
    }).catch((error) => this.#unanswered(error));
    if (!response.ok) throw await errorFromResponse(response);
    return response;
  }

  #unanswered(cause: unknown): never {
    throw errorFromSilence(this.#base.origin, cause);
  }
}

/** `fetch` refuses a URL with credentials, and quotes a header that it refuses. */
function authorizationOf({ username, password }: URL, token: string | undefined): string | undefined {
  if (token && /[^\t -~\x80-\xff]/.test(token.trimEnd())) {
    throw new TypeError(
      "The prover's token has a character that no header can carry. Check that it is one line of ASCII.",
    );
  }
  if (!username && !password) return token ? `Bearer ${token}` : undefined;
  if (token) {
    throw new TypeError(
      "The URL's user and password need the Authorization header, and so does the token. Give only one.",
    );
  }
  const toByte = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return `Basic ${btoa(`${username}:${password}`.replace(/%([0-9a-f]{2})/gi, toByte))}`;
}

import type { Dispatcher } from "undici";
import { SocketConnection } from "./socket-connection.ts";
import type { NodeCall, Reply, Transport } from "./transport.ts";

/** A connection that nobody uses is closed after this long. */
const IDLE_MS = 15_000;
/** No call of a caller has it. */
const SUBSCRIPTION_ID = 0;

/** Calls over one WebSocket. Whichever call finds it closed opens another, so nothing here retries on a timer. */
export class SocketTransport implements Transport {
  readonly #open: () => SocketConnection;
  readonly #listeners = new Set<() => void>();
  #connection: SocketConnection | undefined;
  /** The connection on which heads were last asked for, and whether its node agreed. */
  #subscription: { on: SocketConnection; isLive: boolean } | undefined;
  readonly #idle = setTimeout(() => this.#closeIfIdle(), IDLE_MS).unref();

  constructor(url: URL, headers: Record<string, string>, dispatcher: Dispatcher) {
    this.#open = () =>
      new SocketConnection(url, headers, dispatcher, () => {
        for (const listener of this.#listeners) listener();
      });
  }

  get pushesHeads(): boolean {
    return this.#subscription?.isLive === true && !this.#subscription.on.ending;
  }

  async send(call: NodeCall, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    const connection = this.#connected();
    const wasUsed = connection.received > 0;
    const again = (): Promise<Reply> => this.#connected().send(call, signal);
    try {
      const reply = await connection
        .send(call, signal)
        // A server may close a connection that was kept open at any moment, also just as we use it again.
        .catch((error) => (wasUsed && !signal.aborted ? again() : Promise.reject(error)));
      // A reply past the limit ends the connection for all its calls, and only a query of logs can have asked for it.
      return reply.status === 413 && !/Logs|Receipts/.test(call.method) ? await again() : reply;
    } finally {
      this.#idle.refresh();
    }
  }

  onHead(listener: () => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => {
      this.#listeners.delete(listener);
      this.#idle.refresh();
      this.#closeIfIdle();
    });
    if (this.#connection && !this.#connection.ending) this.#connected();
  }

  #connected(): SocketConnection {
    if (!this.#connection || this.#connection.ending) this.#connection = this.#open();
    if (this.#listeners.size > 0 && this.#subscription?.on !== this.#connection) void this.#subscribe(this.#connection);
    return this.#connection;
  }

  /** A node that refuses is simply polled. */
  async #subscribe(on: SocketConnection): Promise<void> {
    const subscription = { on, isLive: false };
    this.#subscription = subscription;
    const call = { jsonrpc: "2.0", id: SUBSCRIPTION_ID, method: "eth_subscribe", params: ["newHeads"] } as const;
    const reply = await on.send(call, AbortSignal.timeout(IDLE_MS)).catch(() => undefined);
    subscription.isLive = reply?.result != null;
  }

  #closeIfIdle(): void {
    if (this.#listeners.size === 0 && this.#connection?.isIdle) this.#connection.close();
  }
}

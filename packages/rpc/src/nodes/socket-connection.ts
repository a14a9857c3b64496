import type { Socket } from "node:net";
import { type Dispatcher, WebSocket } from "undici";
import { type NodeCall, parseJson, type Reply } from "./transport.ts";

/** Why a connection has ended: with what stands for the node's reply, or with an error. */
type Ending = { reply: Reply } | { error: unknown };

interface Incoming extends Pick<Reply, "result" | "error"> {
  id: number;
  method: string;
}

/** One WebSocket, from its handshake to its end. It holds the process only while a call waits. */
export class SocketConnection {
  /** How many messages have come. */
  received = 0;
  ending: Ending | undefined;
  readonly #webSocket: WebSocket;
  readonly #opened: Promise<unknown>;
  readonly #waiting = new Map<number, (outcome: Ending) => void>();
  #socket: Socket | undefined;

  constructor(url: URL, headers: Record<string, string>, dispatcher: Dispatcher, onPush: () => void) {
    const webSocket = new WebSocket(url, { headers, dispatcher: dispatcher.compose(this.#watchHandshake) });
    this.#webSocket = webSocket;
    this.#opened = new Promise((resolve) => webSocket.addEventListener("open", resolve));
    webSocket.binaryType = "arraybuffer";
    webSocket.addEventListener("message", ({ data }) => {
      this.received++;
      const { id, method, result, error } = parseJson<Incoming>(Buffer.from(data).toString());
      if (method === "eth_subscription") onPush();
      else this.#waiting.get(id as number)?.({ reply: { status: 200, result, error } });
    });
    webSocket.addEventListener("close", () => this.close());
  }

  get isIdle(): boolean {
    return this.#waiting.size === 0;
  }

  async send(call: NodeCall, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    const received = this.received;
    const abort = (): void => {
      this.#waiting.get(call.id)?.({ error: signal.reason });
      // A connection can die without a word. One that said nothing while a call ran out is not used again.
      if (this.received === received) this.close();
    };
    signal.addEventListener("abort", abort);
    this.#socket?.ref();
    void this.#opened.then(() => this.#waiting.has(call.id) && this.#webSocket.send(JSON.stringify(call)));
    const outcome = this.ending ?? (await new Promise<Ending>((resolve) => this.#waiting.set(call.id, resolve)));
    signal.removeEventListener("abort", abort);
    this.#waiting.delete(call.id);
    if (this.isIdle) this.#socket?.unref();
    if ("error" in outcome) throw outcome.error;
    return outcome.reply;
  }

  close(ending: Ending = { error: new Error("The WebSocket is closed.") }): void {
    if (this.ending) return;
    this.ending = ending;
    for (const settle of this.#waiting.values()) settle(ending);
    this.#webSocket.close();
    this.#socket?.destroy();
  }

  /** The standard has a WebSocket hide why it failed, so we look on from below it. */
  readonly #watchHandshake: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (options, handler) =>
    dispatch(options, {
      onRequestStart: (controller, context) => handler.onRequestStart?.(controller, context),
      onRequestUpgrade: (controller, status, headers, socket) => {
        this.#socket = socket as Socket;
        // The WebSocket hangs up by itself, in the middle of the data, on a message past the limit.
        socket.once("close", () => {
          if (!socket.readableEnded && !socket.errored) this.close({ reply: { status: 413 } });
        });
        handler.onRequestUpgrade?.(controller, status, headers, socket);
      },
      onResponseStart: (_, status) => this.close({ reply: { status } }),
      onResponseError: (controller, error) => {
        this.close({ error });
        handler.onResponseError?.(controller, error);
      },
    });
}

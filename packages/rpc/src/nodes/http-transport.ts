import { gunzipSync } from "node:zlib";
import { type Dispatcher, errors, request } from "undici";
import { MAX_REPLY_BYTES, type NodeCall, parseJson, type Reply, type Transport } from "./transport.ts";

export class HttpTransport implements Transport {
  readonly #url: URL;
  readonly #headers: Record<string, string>;
  readonly #dispatcher: Dispatcher;

  constructor(url: URL, headers: Record<string, string>, dispatcher: Dispatcher) {
    this.#url = url;
    this.#headers = { ...headers, "content-type": "application/json", "accept-encoding": "gzip" };
    this.#dispatcher = dispatcher;
  }

  send(call: NodeCall, signal: AbortSignal): Promise<Reply> {
    const post = (): Promise<Reply> => this.#post(JSON.stringify(call), signal);
    return post()
      .catch((error) => (wasIdleConnection(error) ? post() : Promise.reject(error)))
      .catch((error) => (isTooLarge(error) ? { status: 413 } : Promise.reject(error)));
  }

  async #post(body: string, signal: AbortSignal): Promise<Reply> {
    const options = { method: "POST", body, signal, headers: this.#headers, dispatcher: this.#dispatcher };
    const response = await request(this.#url, options);
    const bytes = await response.body.bytes();
    const isZipped = bytes.length > 0 && /^gzip$/i.test(`${response.headers["content-encoding"]}`);
    const text = new TextDecoder().decode(isZipped ? gunzipSync(bytes, { maxOutputLength: MAX_REPLY_BYTES }) : bytes);
    const { result, error } = parseJson<Reply>(text);
    return { status: response.statusCode, text, result, error };
  }
}

/** A server may close a connection that was kept open at any moment, also just as we use it again. */
function wasIdleConnection(error: unknown): boolean {
  return error instanceof errors.SocketError && (error.socket?.bytesRead ?? 0) > 0;
}

function isTooLarge({ code }: NodeJS.ErrnoException): boolean {
  return code === "UND_ERR_RES_EXCEEDED_MAX_SIZE" || code === "ERR_BUFFER_TOO_LARGE";
}

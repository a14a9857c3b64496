import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { diagnoseNoReply, keepUrlSecrets, mask, parseNodeUrl } from "@priority-tree/rpc";

/** Far more than the results of the largest batch, or a proof that fits a transaction. */
const MAX_REPLY_BYTES = 8 * 2 ** 20;
/** A call has no time limit, so only the system's probes can tell that the other machine is gone. */
const PROBE_AFTER_MS = 30_000;
const EXCERPT_LENGTH = 200;

export interface L2Reply {
  status: number;
  text: string;
}

/** An L2's HTTP server. What it says of itself is free of its URL's credentials, path, query and headers. */
export class L2Endpoint {
  readonly origin: string;
  readonly #url: URL;
  readonly #headers: Record<string, string>;
  readonly #secrets: string[];

  constructor(text: string) {
    const { url, headers, secrets } = parseNodeUrl(text);
    this.origin = url.origin;
    this.#url = url;
    this.#headers = { "user-agent": "priority-tree", ...headers, "content-type": "application/json" };
    this.#secrets = secrets;
    // The library quotes some values of an answer, too.
    keepUrlSecrets(secrets);
  }

  /** Sends it once, on a connection of its own, and follows no redirect: a call that ran twice would spoil L2. */
  async post(name: string, body: object, signal?: AbortSignal): Promise<L2Reply> {
    const url = new URL(this.#url);
    url.pathname = `${url.pathname.replace(/\/+$/, "")}/${name}`;
    const options = { method: "POST", headers: this.#headers, agent: false, signal };
    const request = (url.protocol === "https:" ? https : http).request(url, options);
    request.setSocketKeepAlive(true, PROBE_AFTER_MS);
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      const [response] = (await once(request.end(JSON.stringify(body)), "response")) as [IncomingMessage];
      // From here on, the response has the same errors.
      request.on("error", () => {});
      for await (const chunk of response) {
        size += chunk.length;
        if (size > MAX_REPLY_BYTES) break;
        chunks.push(chunk);
      }
      if (size <= MAX_REPLY_BYTES)
        return { status: response.statusCode as number, text: new TextDecoder().decode(Buffer.concat(chunks)) };
    } catch (error) {
      const { why, cure } = diagnoseNoReply(error, undefined);
      throw new Error(`The L2 at ${this.origin} ${why}. ${cure}`);
    }
    throw new Error(`The L2 at ${this.origin} answers /${name} with more than ${MAX_REPLY_BYTES / 2 ** 20} MiB.`);
  }

  /** The start of a reply, for one line of a log. A server may echo what it was sent. */
  excerpt(text: string): string {
    return mask(text, this.#secrets)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, EXCERPT_LENGTH);
  }
}

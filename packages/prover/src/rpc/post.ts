// `fetch` copies a reply several times over. In a long sync, collecting those copies costs more than parsing the logs.
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { unescape as percentDecode } from "node:querystring";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";

export interface PostLimits {
  /** Milliseconds, for the whole reply. */
  timeout: number;
  /** Of the reply, once it is unzipped. */
  maxBytes: number;
  signal: AbortSignal;
}

/** No error of the network is passed on, since it may quote the URL. */
export type Outcome = { status: number; bytes: Buffer } | "too-large" | "timed-out" | "failed";

/** The URL's user and password, as basic authentication sends them. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return Buffer.from(`${percentDecode(username)}:${percentDecode(password)}`).toString("base64");
}

export async function postJson(url: URL, body: unknown, limits: PostLimits): Promise<Outcome> {
  const text = JSON.stringify(body);
  const first = await post(url, text, limits);
  const outcome = first === "stale" ? await post(url, text, limits) : first;
  return outcome === "stale" ? "failed" : outcome;
}

/** `stale` if a connection that was kept open turns out closed, as a server may do to an idle one at any moment. */
function post(url: URL, text: string, { timeout, maxBytes, signal }: PostLimits): Promise<Outcome | "stale"> {
  const credentials = basicCredentials(url);
  const headers = {
    "content-type": "application/json",
    "accept-encoding": "gzip",
    "user-agent": "priority-tree",
    ...(credentials && { authorization: `Basic ${credentials}` }),
  };
  const send = url.protocol === "https:" ? httpsRequest : httpRequest;
  const request = send(`${url.origin}${url.pathname}${url.search}`, { method: "POST", headers, signal });
  return new Promise((resolve) => {
    const timer = setTimeout(() => end("timed-out"), timeout);
    const end = (outcome: Outcome | "stale"): void => {
      clearTimeout(timer);
      if (typeof outcome === "string") request.destroy();
      resolve(outcome);
    };
    let answered = false;
    request.on("error", ({ code }: NodeJS.ErrnoException) => {
      end(request.reusedSocket && !answered && (code === "ECONNRESET" || code === "EPIPE") ? "stale" : "failed");
    });
    request.on("response", (response) => {
      answered = true;
      const status = response.statusCode as number;
      const chunks: Buffer[] = [];
      let size = 0;
      unzipped(response)
        .on("data", (chunk: Buffer) => {
          size += chunk.length;
          if (size > maxBytes) end("too-large");
          else chunks.push(chunk);
        })
        // A status that refuses says enough without its body.
        .on("error", () => end(status < 300 ? "failed" : { status, bytes: Buffer.alloc(0) }))
        .on("end", () => end({ status, bytes: Buffer.concat(chunks.splice(0)) }));
    });
    request.end(text);
  });
}

function unzipped(response: IncomingMessage): Readable {
  const isZipped = response.headers["content-encoding"]?.toLowerCase() === "gzip";
  return isZipped ? pipeline(response, createGunzip(), () => {}) : response;
}

// What HTTP and WebSocket have in common.
import { Agent, type Dispatcher, Pool, ProxyAgent } from "undici";
import type { HttpProxy } from "./proxy.ts";

/** Larger replies count as "too many results", which bounds the memory of a log query. */
export const MAX_REPLY_BYTES = 32 * 2 ** 20;

export interface NodeCall {
  jsonrpc: "2.0";
  id: number;
  method: string;
  params: unknown;
}

export interface NodeError {
  code?: number;
  message?: string;
  data?: unknown;
}

/** What came back, as HTTP would put it. A reply past the limit has the status 413. */
export interface Reply {
  status: number;
  text?: string;
  result?: unknown;
  error?: NodeError;
}

/** It throws only if there is no reply. */
export interface Transport {
  send(call: NodeCall, signal: AbortSignal): Promise<Reply>;
}

const limits = { maxResponseSize: MAX_REPLY_BYTES, webSocket: { maxPayloadSize: MAX_REPLY_BYTES } };
const direct = new Agent(limits);

export function dispatcherFor(proxy: HttpProxy | undefined, isSocket: boolean): Dispatcher {
  if (!proxy) return direct;
  // Proxies commonly allow a tunnel only to port 443, so plain HTTP goes without one.
  const factory = (origin: string | URL, options: object): Dispatcher => new Pool(origin, { ...options, ...limits });
  return new ProxyAgent({ ...limits, uri: proxy.url.href, proxyTunnel: isSocket, factory });
}

/** An empty object for what is no JSON. */
export function parseJson<T>(text: string): Partial<T> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

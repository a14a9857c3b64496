// Headers for a layer's nodes. They are a provider's key, so they must never reach another provider.
import { keepSecret } from "@priority-tree/rpc";
import { BadValue } from "./values.ts";

export type Header = [name: string, value: string];

export function parseHeader(text: string): Header {
  const [, name, value] = /^([\w-]+)\s*:\s*([ -~]+)$/.exec(text) ?? [];
  if (!name || !value) throw new BadValue('a header: write "Name: value", in ASCII');
  keepSecret(value);
  return [name, value];
}

/**
 * The tier whose headers are sent. Headers are meant for the URLs that are given with them or below them, and are
 * passed over where stronger URLs replace those.
 */
export function headersInUse<Tier extends object>(tiers: Tier[], urls: string, headers: string): Tier | undefined {
  const inUse = tiers.find((tier) => urls in tier);
  const meantAt = (position: number): Tier | undefined => tiers.slice(position).find((tier) => urls in tier) ?? inUse;
  return tiers.find((tier, position) => headers in tier && meantAt(position) === inUse);
}

/** Puts the headers into the fragment of each URL on the first one's host. What a URL says itself comes last, and wins. */
export function addHeaders(urls: string[], headers: Header[]): string[] {
  const { origin } = new URL(urls[0] as string);
  const fields = headers.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&");
  return urls.map((text) => {
    const url = new URL(text);
    return url.origin === origin ? Object.assign(url, { hash: fields + url.hash.replace("#", "&") }).href : text;
  });
}

/** What a node's refusal means. Codes decide nothing: -32005 alone stands for three of these. */
export type Refusal =
  | "range-too-wide"
  | "too-many-results"
  | "rate-limited"
  | "unknown-block"
  | "pruned"
  | "nonce-too-low"
  | "already-known"
  | "underpriced"
  | "insufficient-funds"
  | "oversized"
  | "gas-cap"
  | "reverted"
  | "unreachable"
  | "unfamiliar";

// The first match wins. Wordings are only a shortcut: every caller also copes with "unfamiliar".
const WORDINGS: [Refusal, RegExp][] = [
  ["reverted", /revert|out of gas|outofgas|gas required exceeds|invalid opcode|vm exception|vm execution error/],
  ["rate-limited", /\brate\b|rate.?limit|per second|\/second|too many requests|throttl/],
  ["pruned", /prun|historical state|missing trie node|state .*(not available|unavailable)/],
  ["unknown-block", /beyond current head|unknown block|(header|block).* not found|blockoutofrange/],
  ["too-many-results", /more than \d+ (results|logs)|max results|response size|too many (results|logs)/],
  ["range-too-wide", /\brange\b/],
  ["nonce-too-low", /nonce too low|oldnonce|nonce has already been used/],
  ["already-known", /already.?known|\bknown transaction|already imported/],
  ["underpriced", /underpriced|below (\w+ )?(minimum|base fee)|minimum gas price|less than block base fee/],
  ["underpriced", /(fee|price|tip)\w*( \(\d+\))?( is)?.?too.?low|replacement(notallowed| gas too low)|not replace/],
  ["insufficient-funds", /insufficient.?funds|exceeds account balance|enough funds/],
  ["oversized", /oversized|transaction (size|too large)/],
  ["gas-cap", /gas limit too high|exceeds block gas limit|gas too high/],
  ["gas-cap", /exceeds max transaction gas limit|gas.?limit.?cap.?exceeded/],
];

/** `text` is the error's message and data: some providers give the reason only in the data. */
export function classifyRefusal(text: string, httpStatus?: number): Refusal {
  const lower = text.toLowerCase();
  const known = WORDINGS.find(([, wording]) => wording.test(lower));
  return known?.[0] ?? (httpStatus === 429 ? "rate-limited" : "unfamiliar");
}

/** The node limits a log query to this many blocks, if its refusal says so. */
export function statedRangeLimit(text: string): number | undefined {
  const match = /(?:max(?:imum)? block range|limit(?: of)?|up to a|limited to a) (\d[\d,]*)\b/i.exec(text);
  return (match && Number(match[1]?.replaceAll(",", ""))) || undefined;
}

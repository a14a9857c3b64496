// Which chains the list shows, and in what order.
import type { ChainStatus } from "@priority-tree/client";
import { backlogOf, healthOf, type Level, levels, lookOf, lookOfLevel, reasonLabels } from "./health.ts";
import { layers } from "./wording.ts";

const [LEVELS, CODES] = [Object.keys(levels), Object.keys(reasonLabels)];

/** Each order starts with what most needs a look: the smallest of these values. */
const ORDERS = {
  verdict: ({ verdict: { level, reasons } }) =>
    LEVELS.indexOf(level) * 2 * CODES.length + CODES.indexOf(reasons[0]?.code ?? ""),
  chain: (chain) => chain.l2ChainId,
  backlog: (chain) => -backlogOf(chain),
  wait: (chain) => chain.oldestPendingAt ?? Number.MAX_SAFE_INTEGER,
  batch: (chain) => -chain.lastBatch,
} satisfies Record<string, (chain: ChainStatus) => number>;

export type ChainOrder = keyof typeof ORDERS;

export interface ChainChoice {
  sort: ChainOrder;
  reversed: boolean;
  level?: Level;
  text: string;
}

/** Whatever is unknown in the address counts as left out. */
export function readChoice(fragment: string): ChainChoice {
  const query = new URLSearchParams(fragment.split("?")[1]);
  return {
    sort: (Object.keys(ORDERS) as ChainOrder[]).find((order) => order === query.get("sort")) ?? "verdict",
    reversed: query.has("reversed"),
    level: (LEVELS as Level[]).find((level) => level === query.get("level")),
    text: query.get("q") ?? "",
  };
}

export function linkTo({ sort, reversed, level, text }: ChainChoice): string {
  const given = { level, q: text, sort: sort !== "verdict" && sort, reversed: reversed && "1" };
  const query = new URLSearchParams(Object.entries(given).filter((entry): entry is [string, string] => !!entry[1]));
  return query.size > 0 ? `#/?${query}` : "#/";
}

/** A number is looked for in the id alone, since almost any would be somewhere in an address. */
function matches(chain: ChainStatus, word: string): boolean {
  if (/^#?[\d,]+$/.test(word)) return String(chain.l2ChainId).includes(word.replace(/\D/g, ""));
  const reasons = chain.verdict.reasons.map((reason) => `${lookOf(reason).label} ${reason.code} ${reason.message}`);
  const { level } = chain.verdict;
  const health = [level, lookOfLevel(level).name, healthOf(chain).label];
  const words = ["chain", chain.address, layers[chain.settlement], ...health, ...reasons];
  return words.join(" ").toLowerCase().includes(word);
}

/** Equals keep the order of their ids, so that rows do not jump about while all is well. */
export function arrange(chains: ChainStatus[], { sort, reversed, level, text }: ChainChoice): ChainStatus[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  return chains
    .filter((chain) => (!level || chain.verdict.level === level) && words.every((word) => matches(chain, word)))
    .map((chain) => ({ chain, rank: ORDERS[sort](chain) * (reversed ? -1 : 1) }))
    .sort((a, b) => a.rank - b.rank || a.chain.l2ChainId - b.chain.l2ChainId)
    .map(({ chain }) => chain);
}

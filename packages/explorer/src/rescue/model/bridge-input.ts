// What a visitor types for the bridge.
import { type Address, parseUnits } from "viem";
import { readAddress } from "../../model/typed-input.ts";
import { faultOfAddress } from "./link.ts";

/** What the visitor has confirmed. The node's URL may hold a key, so it is in no link, and only its host is shown. */
export interface BridgeChoice {
  bridge: Address;
  node: string;
}

export type ChoiceFields = Record<keyof BridgeChoice, string>;

export function readChoice(fields: ChoiceFields): { choice?: BridgeChoice; faults: Partial<ChoiceFields> } {
  const bridge = readAddress(fields.bridge);
  const text = fields.node.replace(/\p{Cf}/gu, "").replace(/^[\s"'<]+|[\s"'>]+$/g, "");
  const node = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text).href : undefined;
  if (bridge && node) return { choice: { bridge, node }, faults: {} };
  const faults = {
    bridge: bridge ? undefined : faultOfAddress(fields.bridge),
    node: node ? undefined : "Write a URL that starts with https:// or http://.",
  };
  return { faults };
}

/** A link can only propose a bridge: one that differs from the visitor's own must be confirmed first. */
export const choiceInForce = (stored?: BridgeChoice, proposed?: Address): BridgeChoice | undefined =>
  proposed === undefined || proposed === stored?.bridge ? stored : undefined;

export interface Unit {
  symbol: string;
  decimals: number;
}

/** No text means the whole balance. A lone comma is refused, since 1,500 is one and a half to many readers. */
export function readAmount(text: string, balance: bigint, unit: Unit): { amount?: bigint; fault?: string } {
  if (text.trim() === "") return { amount: balance };
  const [, number = "", symbol = ""] = /^\s*([\d\s,._]*)(.*?)\s*$/s.exec(text) ?? [];
  const digits = number.replace(/[\s_]/g, "").replace(/,(?=(\d{3},)*\d{3}\.)/g, "");
  const isOwnUnit = symbol === "" || symbol.toLowerCase() === unit.symbol.toLowerCase();
  if (!isOwnUnit || !/^(\d+\.?\d*|\.\d+)$/.test(digits))
    return { fault: `Write a number of ${unit.symbol}, such as 1500 or 1.5, with no comma.` };
  const places = digits.split(".")[1]?.replace(/0+$/, "").length ?? 0;
  if (places > unit.decimals) return { fault: `${unit.symbol} has ${unit.decimals} decimal places.` };
  const amount = parseUnits(digits, unit.decimals);
  if (amount === 0n) return { fault: "Write an amount above 0." };
  return amount > balance ? { fault: "That is more than you hold on L2." } : { amount };
}

// What the page is about. It stands in the address's fragment, which survives a reload and is sent to no host.
import type { Address, Hash } from "viem";
import { faultOfHex, readAddress, readHash, readIndex } from "../../model/typed-input.ts";

export interface Link {
  /** L1's chain id. Without it, the wallet's network is taken for L1. */
  chain?: number;
  inbox?: Address;
  /** The transaction of the request. Beside `operation`, it only tells where the logs are. */
  tx?: Hash;
  operation?: number;
  /** The bridge on L1. It is only a proposal, which the visitor must confirm. */
  bridge?: Address;
  panel?: string;
}

export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const text = (name: string): string => fields.get(name) ?? "";
  return {
    chain: readIndex(text("chain")),
    inbox: readAddress(text("inbox")),
    tx: readHash(text("tx")),
    operation: readIndex(text("operation")),
    bridge: readAddress(text("bridge")),
    panel: text("panel") || undefined,
  };
}

export function writeLink(link: Link): string {
  const given = Object.entries(link).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

/** The two fields' texts for a fragment. A value that cannot be read stays, so that its fault can be shown. */
export function fieldsOf(fragment: string): { inbox: string; subject: string } {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  return { inbox: fields.get("inbox") ?? "", subject: fields.get("operation") ?? fields.get("tx") ?? "" };
}

export function faultOfAddress(text: string): string {
  return `An address is 0x and 40 hex digits. ${faultOfHex(text) ?? ""}`.trim();
}

/** The link for what was typed, or each field's fault. Either field also takes a whole link to this page. */
export function readFields(inboxText: string, subjectText: string): { link?: Link; inbox?: string; subject?: string } {
  const pasted = [inboxText, subjectText].map((text) => readLink(/#(.*inbox=\S*)/.exec(text)?.[1] ?? ""));
  const whole = pasted.find(({ inbox }) => inbox);
  if (whole) return { link: whole };
  const [inbox, tx, operation] = [readAddress(inboxText), readHash(subjectText), readIndex(subjectText)];
  const isSubjectRead = tx !== undefined || operation !== undefined || subjectText.trim() === "";
  if (inbox && isSubjectRead) return { link: { inbox, tx, operation: tx ? undefined : operation } };
  return {
    inbox: inbox ? undefined : faultOfAddress(inboxText),
    subject: isSubjectRead ? undefined : `A hash is 0x and 64 hex digits. ${faultOfHex(subjectText) ?? ""}`.trim(),
  };
}

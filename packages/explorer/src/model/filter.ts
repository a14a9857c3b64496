import type { OperationFilter } from "@priority-tree/client";
import { aliasOf } from "./alias.ts";
import { formatTime } from "./format.ts";
import { faultOfHex, readAddress, readHash, readIndex } from "./typed-input.ts";
import { faultOfTime, readEndTime, readTime } from "./typed-time.ts";
import { statuses } from "./wording.ts";

const address = { read: readAddress, fault: faultOfHex, cure: "0x and 40 hex digits" };
const number = { read: readIndex, cure: "a whole number" };
const time = { read: readTime, fault: faultOfTime, cure: "a time like 2026-01-31 14:00" };

/** The names are the API's, and the URL's. */
const fields = {
  status: {
    read: (text: string) => statuses.find((status) => status === text.trim().toLowerCase()),
    cure: `one of ${statuses.join(", ")}`,
  },
  result: { read: (text: string) => (text.toLowerCase() === "failed" ? "failed" : undefined), cure: "failed" },
  sender: address,
  target: address,
  batch: number,
  since: time,
  until: { ...time, read: readEndTime },
  to: number,
  transactionHash: { read: readHash, fault: faultOfHex, cure: "0x and 64 hex digits" },
};

export type FilterName = keyof typeof fields;

export interface ParsedFilter {
  filter: OperationFilter;
  /** The text of each filter that is set. With `alias`, the sender is a contract, and `filter` has its alias. */
  typed: Partial<Record<FilterName | "alias", string>>;
  errors: Partial<Record<FilterName, string>>;
}

/** A value that cannot be read is an error: to ignore it would list operations that were not asked for. */
export function parseFilter(query: string): ParsedFilter {
  const parameters = new URLSearchParams(query);
  const parsed: ParsedFilter = { filter: { unconfirmed: true }, typed: {}, errors: {} };
  for (const name of Object.keys(fields) as FilterName[]) {
    const text = parameters.get(name)?.trim();
    if (!text) continue;
    parsed.typed[name] = text;
    const field = fields[name];
    const value = field.read(text);
    if (value !== undefined) Object.assign(parsed.filter, { [name]: value });
    else {
      const fault = "fault" in field ? field.fault(text) : undefined;
      parsed.errors[name] = `"${text}" does not work for ${name}: write ${field.cure}.${fault ? ` ${fault}` : ""}`;
    }
  }
  const { sender, since, until } = parsed.filter;
  if (sender && parameters.get("alias") === "true") {
    parsed.typed.alias = "true";
    parsed.filter.sender = aliasOf(sender);
  }
  if (since !== undefined && until !== undefined && until <= since) {
    parsed.errors.until = `"${parsed.typed.until}" is not after "${parsed.typed.since}": choose a later end.`;
  }
  return parsed;
}

/** What a filter's field shows. A time is written out, so that the reader sees how it was understood. */
export function textOf({ filter, typed }: ParsedFilter, name: FilterName): string {
  const time = name === "since" || name === "until" ? filter[name] : undefined;
  if (time !== undefined) return formatTime(time).replace(" UTC", "");
  return (name === "status" || name === "result" ? filter[name] : typed[name]) ?? "";
}

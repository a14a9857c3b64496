import type { OperationFilter } from "@priority-tree/client";
import { readAddress, readHash, readIndex, readTime } from "./typed-input.ts";
import { statuses } from "./wording.ts";

const address = { read: readAddress, cure: "0x and 40 hex digits" };
const number = { read: readIndex, cure: "a whole number" };
const time = { read: readTime, cure: "a time like 2026-01-31 14:00" };

/** The names are the API's, and the URL's. */
const fields = {
  status: {
    read: (text: string) => statuses.find((status) => status === text.trim().toLowerCase()),
    cure: `one of ${statuses.join(", ")}`,
  },
  sender: address,
  target: address,
  batch: number,
  since: time,
  until: time,
  to: number,
  transactionHash: { read: readHash, cure: "0x and 64 hex digits" },
};

export type FilterName = keyof typeof fields;

export interface ParsedFilter {
  filter: OperationFilter;
  /** The text of each filter that is set. */
  typed: Partial<Record<FilterName, string>>;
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
    const value = fields[name].read(text);
    if (value === undefined) parsed.errors[name] = `"${text}" does not work for ${name}: write ${fields[name].cure}.`;
    else Object.assign(parsed.filter, { [name]: value });
  }
  const { since, until } = parsed.filter;
  if (since !== undefined && until !== undefined && until <= since) {
    parsed.errors.until = `"${parsed.typed.until}" is not after "${parsed.typed.since}": choose a later end.`;
  }
  return parsed;
}

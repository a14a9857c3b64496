// The file that Safe's Transaction Builder imports.
import { type Address, getAddress, type Hex, keccak256, stringToBytes } from "viem";

export interface SafeCall {
  chainId: number;
  to: Address;
  value: bigint;
  data: Hex;
}

/** The calls are for one chain. `createdAt` is in milliseconds. The Builder demands amounts as text. */
export function safeFileOf(name: string, safe: Address, calls: SafeCall[], createdAt: number): object {
  const file = {
    version: "1.0",
    chainId: `${calls[0]?.chainId}`,
    createdAt,
    meta: { name, createdFromSafeAddress: getAddress(safe) },
    transactions: calls.map(({ to, value, data }) => ({ to: getAddress(to), value: `${value}`, data })),
  };
  return { ...file, meta: { ...file.meta, checksum: safeChecksumOf(file) } };
}

/** The Builder warns that a file was modified unless it has this. A file can be renamed, so its name counts as null. */
function safeChecksumOf(file: { meta: object }): Hex {
  return keccak256(stringToBytes(canonical({ ...file, meta: { ...file.meta, name: null } })));
}

/** An object is the JSON list of its sorted keys, and then each value with a comma after it. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  const values = entries.map(([, field]) => `${canonical(field)},`);
  return `{${JSON.stringify(entries.map(([key]) => key))}${values.join("")}}`;
}

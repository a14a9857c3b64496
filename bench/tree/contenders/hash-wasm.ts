import { createKeccak } from "hash-wasm";

const hasher = await createKeccak(256);

/** keccak256 of the parts, joined, through one reused hash-wasm instance: its fastest form. */
export function keccak(...parts: Uint8Array[]): Uint8Array {
  hasher.init();
  for (const part of parts) hasher.update(part);
  return hasher.digest("binary");
}

export function hex(bytes: Uint8Array): string {
  return `0x${Buffer.from(bytes).toString("hex")}`;
}

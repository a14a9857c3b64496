import type { PairHasher } from "./hasher.ts";
import { plainHasher } from "./plain.ts";
import { createSimdHasher } from "./simd.ts";

function fastestHasher(): PairHasher {
  try {
    return createSimdHasher();
  } catch {
    // Engines report a missing or forbidden WebAssembly with errors of many types. The fallback is only slower.
    return plainHasher;
  }
}

export const hasher: PairHasher = fastestHasher();

import { KERNEL_BASE64 } from "../generated/kernel.ts";
import { HASH_BYTES } from "../hash.ts";
import { PAIR_BYTES, type PairHasher } from "./hasher.ts";
import { INPUT, OUTPUT } from "./memory-layout.ts";

interface Kernel {
  memory: { buffer: ArrayBuffer };
  /** Hashes `byteLength / 64` pairs at `INPUT` into `OUTPUT`. */
  hashPairs(byteLength: number): void;
}

/**
 * Starts the WebAssembly kernel, which hashes two pairs at once. It is small enough to compile synchronously.
 * Throws where WebAssembly or its SIMD is missing, or a content security policy forbids compiling.
 */
export function createSimdHasher(): PairHasher {
  const code = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
  const kernel = new WebAssembly.Instance(new WebAssembly.Module(code)).exports as unknown as Kernel;
  const { hashPairs } = kernel;
  // The memory cannot grow, so these views stay valid.
  const memory = new Uint8Array(kernel.memory.buffer);
  const firstParent = memory.subarray(OUTPUT, OUTPUT + HASH_BYTES);

  return {
    hashPair(left, right): Uint8Array {
      memory.set(left, INPUT);
      memory.set(right, INPUT + HASH_BYTES);
      hashPairs(PAIR_BYTES);
      return firstParent;
    },

    hashRow(row): Uint8Array {
      memory.set(row, INPUT);
      hashPairs(row.length);
      return row.length === PAIR_BYTES ? firstParent : memory.subarray(OUTPUT, OUTPUT + row.length / 2);
    },
  };
}

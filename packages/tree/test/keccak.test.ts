import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { keccak_256 } from "@noble/hashes/sha3.js";
import { expect } from "chai";
import { buildSync } from "esbuild";
import * as fc from "fast-check";
import { MAX_PAIRS } from "../src/keccak/hasher.ts";
import { hasher } from "../src/keccak/index.ts";
import { plainHasher } from "../src/keccak/plain.ts";
import { createSimdHasher } from "../src/keccak/simd.ts";
import { keccak, naiveRoot } from "./naive-tree.ts";
import { leaves, SEED } from "./support.ts";

const hex = (bytes) => Buffer.from(bytes).toString("hex");
const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));
const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length });

function parentsOf(row) {
  return Array.from({ length: row.length / 64 }, (_, i) => hex(keccak_256(row.subarray(64 * i, 64 * i + 64)))).join("");
}

for (const [name, subject] of Object.entries({ kernel: createSimdHasher(), fallback: plainHasher })) {
  describe(`the keccak ${name}`, () => {
    it("hashes a pair as @noble/hashes does", async () => {
      const property = fc.property(bytes(64), (pair) => {
        expect(hex(subject.hashPair(pair.subarray(0, 32), pair.subarray(32)))).to.equal(parentsOf(pair));
      });
      const examples = [[new Uint8Array(64)], [new Uint8Array(64).fill(255)]];
      await fc.assert(property, { seed: SEED, numRuns: 500, examples });
    });

    it("hashes rows of odd, even and the greatest length", async () => {
      for (const pairs of [MAX_PAIRS, MAX_PAIRS - 1, 1, 2, 3, 4, 5, 64, 65]) {
        const property = fc.property(bytes(64 * pairs), (row) => hex(subject.hashRow(row)) === parentsOf(row));
        await fc.assert(property, { seed: SEED, numRuns: 3, endOnFailure: true });
      }
    });
  });
}

describe("the choice of hasher", () => {
  it("is the kernel by default", () => expect(hasher).to.not.equal(plainHasher));

  it("is the kernel that the generator writes today", () => {
    const output = execFileSync(process.execPath, [pathTo("../../../scripts/generate-kernel.ts"), "--check"]);
    expect(String(output)).to.include("is current");
  });

  const realms = {
    "has no Node API": [{}, {}],
    "has no WebAssembly": [{ WebAssembly: undefined }, {}],
    "forbids compiling, as a content security policy can": [{}, { wasm: false, strings: false }],
  };
  for (const [name, [globals, contextCodeGeneration]] of Object.entries(realms)) {
    it(`gives the right hashes in a realm that ${name}`, () => {
      const entryPoints = [pathTo("../src/index.ts")];
      const [bundle] = buildSync({ entryPoints, bundle: true, globalName: "api", write: false }).outputFiles;
      const hashes = leaves(37);
      const script = `${bundle.text}
        const tree = new api.PriorityTree();
        for (const hash of hashes) tree.append(hash);
        const valid = api.verifyRangeProof(tree.prove(3, 30), 3, { root: tree.root(), treeSize: 37 });
        [tree.root(), api.rollingHash(hashes), valid];`;
      const context = { ...globals, TextEncoder, TextDecoder, atob, hashes };
      const rolling = hashes.reduce((h, hash) => keccak(h, hash), keccak());
      const result = runInNewContext(script, context, { contextCodeGeneration });
      expect([...result]).to.deep.equal([naiveRoot(hashes), rolling, true]);
    });
  }
});

import { existsSync, readFileSync } from "node:fs";
import { encodeEraPayload, executingEraAdapter } from "@priority-tree/prover";
import { PriorityTree, rollingHash, verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import { decodeAbiParameters, decodeFunctionData, keccak256, parseAbi, parseAbiParameters, slice, toHex } from "viem";
import { splitProof } from "../src/adapters/era/split-proof.ts";

const adapter = executingEraAdapter();
const hash = (value) => keccak256(toHex(value));

describe("a proof that is split into one for each batch", () => {
  it("gives proofs of the same root, for all ranges and cuts of small trees", () => {
    for (let treeSize = 1; treeSize <= 9; treeSize++) {
      const tree = new PriorityTree();
      for (let leaf = 0; leaf < treeSize; leaf++) tree.append(hash(leaf));
      const holds = (proof, from) => verifyRangeProof({ ...proof, treeSize }, from, { root: tree.root(), treeSize });
      for (let from = 0; from < treeSize; from++) {
        for (let to = from + 2; to <= treeSize; to++) {
          for (let cut = from + 1; cut < to; cut++) {
            const [first, empty, last] = splitProof(tree.prove(from, to), from, [cut - from, 0, to - cut]);
            expect([first.itemHashes.length, last.itemHashes.length]).to.eql([cut - from, to - cut]);
            expect([holds(first, from), holds(last, cut)]).to.eql([true, true]);
            expect(empty).to.eql({ leftPath: [], rightPath: [], itemHashes: [] });
          }
        }
      }
    }
  });
});

describe("an Era batch's payload", () => {
  const batch = { number: 7, from: 3, to: 5, priorityOperationsHash: hash(1), commitment: hash(2) };
  const stored = {
    batchNumber: 7n,
    batchHash: hash(3),
    indexRepeatedStorageChanges: 9n,
    numberOfLayer1Txs: 2n,
    priorityOperationsHash: hash(1),
    dependencyRootsRollingHash: hash(4),
    l2LogsTreeRoot: hash(5),
    timestamp: 1n,
    commitment: hash(2),
  };
  const data = encodeEraPayload(stored);

  it("is taken only if its stored batch is the one that was put", () => {
    expect(adapter.checkPayload([batch], data)).to.equal(undefined);
    const others = { batchNumber: 8n, numberOfLayer1Txs: 3n, priorityOperationsHash: hash(6), commitment: hash(6) };
    for (const [field, value] of Object.entries(others))
      expect(adapter.checkPayload([batch], encodeEraPayload({ ...stored, [field]: value }))).to.include(
        `${field} ${value}`,
      );
  });

  it("is refused if it is encoded otherwise", () => {
    for (const wrong of ["0x01", slice(data, 32), `${data}00`])
      expect(adapter.checkPayload([batch], wrong)).to.include("abi.encode(StoredBatchInfo, InteropRoot[])");
  });
});

const file = new URL("../../../../shared/data/era-execute.json", import.meta.url);

(existsSync(file) ? describe : describe.skip)("the Era adapter on a call recorded on mainnet", () => {
  it("encodes it again, byte for byte", () => {
    const { input, expected } = JSON.parse(readFileSync(file, "utf8")).find(
      (call) => call.expected.encodingVersion === 1,
    );
    const [{ batchNumber, priorityOperationsHash, proof, derived }] = expected.batches;
    // The record lists only some fields of the stored batch, so the payload is cut out of the call.
    const abi = parseAbi(["function executeBatchesSharedBridge(address, uint256, uint256, bytes)"]);
    const stored = "(uint64, bytes32, uint64, uint256, bytes32, bytes32, bytes32, uint256, bytes32)";
    const [[storedBatch], , [roots]] = decodeAbiParameters(
      parseAbiParameters(`${stored}[], (bytes32[], bytes32[], bytes32[])[], (uint256, uint256, bytes32[])[][]`),
      slice(decodeFunctionData({ abi, data: input }).args[3], 1),
    );
    const payload = encodeEraPayload(storedBatch, roots);
    const startIndex = 500;
    const from = startIndex + derived.firstLeafIndex;
    const batch = {
      number: Number(batchNumber),
      from,
      to: from + proof.itemHashes.length,
      priorityOperationsHash: rollingHash(proof.itemHashes),
      commitment: storedBatch[8],
    };

    expect(batch.priorityOperationsHash).to.equal(priorityOperationsHash);
    expect(adapter.checkPayload([batch], payload)).to.equal(undefined);
    expect(adapter.encodeExecution([{ ...batch, payload }], proof, { startIndex }, expected.chainAddress)).to.equal(
      input,
    );
  });
});

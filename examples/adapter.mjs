// An adapter for contracts/examples/LibraryRollup.sol. Run it with: priority-tree run --adapter ./adapter.mjs
import { decodeEventLog, encodeAbiParameters, encodeFunctionData, keccak256, parseAbi, toEventSelector } from "viem";

const abi = parseAbi([
  "event Forced(uint256 indexed index, bytes message)",
  "event Settled(uint256 indexed number, uint256 from, uint256 to, bytes32 rollingHash, bytes32 stateRoot)",
  "struct Proof { uint64 treeSize; bytes32[] leftPath; bytes32[] rightPath; bytes32[] itemHashes; }",
  "function settle(uint256[] counts, bytes32[] stateRoots, Proof proof)",
  "function queue() view returns (uint256 total, uint256 head, bytes32 root)",
  "function lastBatch() view returns (uint256)",
  "error NotOperator(address caller)",
]);

/** @type {import("priority-tree/prover").Adapter} */
export default {
  name: "library-rollup",
  topics: abi.filter((item) => item.type === "event").map(toEventSelector),
  errors: abi,

  readOrigin: async () => ({ l2ChainId: 555 }),

  async readState(read) {
    const [[total, head, root], lastBatch] = await Promise.all([
      read({ abi, functionName: "queue" }),
      read({ abi, functionName: "lastBatch" }),
    ]);
    return { totalOperations: Number(total), firstUnexecuted: Number(head), lastBatch: Number(lastBatch), root };
  },

  decodeLog({ topics, data }) {
    const { eventName, args } = decodeEventLog({ abi, topics, data });
    if (eventName === "Forced") {
      const hash = keccak256(encodeAbiParameters([{ type: "uint256" }, { type: "bytes" }], [args.index, args.message]));
      return { type: "operation", index: Number(args.index), hash, data: args.message };
    }
    const [number, from, to] = [args.number, args.from, args.to].map(Number);
    return {
      type: "execution",
      number,
      from,
      to,
      priorityOperationsHash: args.rollingHash,
      commitment: args.stateRoot,
    };
  },

  encodeExecution(batches, proof) {
    const counts = batches.map(({ from, to }) => BigInt(to - from));
    const stateRoots = batches.map(({ commitment }) => commitment);
    return encodeFunctionData({ abi, functionName: "settle", args: [counts, stateRoots, proof] });
  },
};

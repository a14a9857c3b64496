export { chooseTreeSize } from "./choose-tree-size.ts";
export { commitmentFromEra } from "./era.ts";
export {
  InvalidArgumentError,
  InvalidCommitmentError,
  InvalidHashError,
  InvalidSnapshotError,
  OutOfRangeError,
  PriorityTreeError,
  ZeroLeafError,
} from "./errors.ts";
export { PriorityTree } from "./priority-tree.ts";
export { rollingHash } from "./rolling-hash.ts";
export { shortenProof } from "./shorten.ts";
export type { Commitment, Hex, Proof } from "./types.ts";
export { verifyRangeProof } from "./verify.ts";

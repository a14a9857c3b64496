// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice An L2 batch, as far as the priority queue is concerned.
/// @param number Counts up from 1 with no gaps.
/// @param operationCount How many operations it takes from the head of the queue, maybe none.
/// @param priorityOperationsHash Their rolling hash: from `keccak256("")`, `h = keccak256(h ‖ hash)` for each.
/// @param commitment The rollup's own value for the batch, opaque to the inbox.
struct Batch {
    uint64 number;
    uint64 operationCount;
    bytes32 priorityOperationsHash;
    bytes32 commitment;
}

/// @title The rollup's word on whether a batch may be executed
interface IBatchVerifier {
    /// @notice Tells whether a validity proof was accepted for this batch. It must bind all four fields, and
    /// should bind the parent, or batches of two forks could follow each other.
    /// @dev The inbox's `lastBatchCommitment()` is that of the batch before this one. Its `firstUnexecuted()` and
    /// `lastBatch()` already count all the batches of the call, so they do not tell where this one starts or ends.
    /// @param batch The batch that the executor has put forward.
    /// @return False for "not yet": the executor may try again.
    function isProven(Batch calldata batch) external view returns (bool);
}

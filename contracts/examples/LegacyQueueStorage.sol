// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Example: the storage of a rollup that keeps its priority queue in slots
/// @dev Both implementations inherit it, so that the upgrade finds the queue where it was.
abstract contract LegacyQueueStorage {
    struct QueuedOperation {
        bytes32 hash;
        uint64 expirationTimestamp;
        uint192 layer2Tip;
    }

    address internal _operator;
    uint64 internal _executedBatches;
    uint64 internal _head;
    uint64 internal _tail;
    mapping(uint256 index => QueuedOperation) internal _queue;
}

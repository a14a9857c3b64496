// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice The way to the other layer. All zero if there is none.
/// @param chainId The other layer's chain.
/// @param inbox The inbox there.
/// @param messenger The `IMessenger` on this chain.
struct Link {
    uint256 chainId;
    address inbox;
    address messenger;
}

/// @notice All that changes in an inbox, for one call.
/// @param epoch L1: the newest epoch entered. Gateway: the newest opened. Zero for none.
/// @param settling Whether this contract executes batches now.
/// @param returned L1: this epoch's record has come back, and awaits `resume`. Gateway: false.
/// @param sentSize L1: the largest tree size sent in this epoch. Gateway: the largest that has arrived.
/// @param lastSentBlock L1: the block of the newest `enter` or `checkpoint`. Gateway: zero.
struct Status {
    uint64 totalOperations;
    uint64 firstUnexecuted;
    uint64 lastBatch;
    bytes32 root;
    uint64 epoch;
    bool settling;
    bool returned;
    uint64 sentSize;
    uint64 lastSentBlock;
    Link link;
}

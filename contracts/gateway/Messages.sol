// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Commitment} from "../libraries/PriorityTree.sol";

/// @notice Opens every payload, which is `abi.encode(Route, bytes body)`. It makes a message good for one pair of
/// inboxes only, in one direction.
struct Route {
    uint256 l2ChainId;
    uint256 sourceChainId;
    address source;
    uint256 destinationChainId;
    address destination;
}

/// @notice The body of a message from L1, sent by `enter` and `checkpoint`. Within an epoch only the size and the
/// peaks differ, so any one of these messages can open it.
struct Entry {
    uint64 epoch;
    uint64 lastBatch;
    Commitment commitment;
}

/// @notice The body of a message from a Gateway, sent by `leave` and `resend`: how an epoch ended.
/// @param arrived False if the epoch never opened there. The counters then mean nothing.
struct Exit {
    uint64 epoch;
    bool arrived;
    uint64 firstUnexecuted;
    uint64 lastBatch;
}

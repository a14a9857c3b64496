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

/// @title The bodies of messages
/// @notice A body is `abi.encode(entry, commitment)` or `abi.encode(exit, commitment)`, with the commitment of the last
/// batch. If that is unknown, it is left out, as release 1 always does. Release 1 reads both forms.
library Messages {
    /// @dev The four fields of an `Exit`.
    uint256 private constant EXIT_LENGTH = 4 * 32;

    function encode(Entry memory entry, bool known, bytes32 commitment) internal pure returns (bytes memory) {
        return known ? abi.encode(entry, commitment) : abi.encode(entry);
    }

    function encode(Exit memory exit, bool known, bytes32 commitment) internal pure returns (bytes memory) {
        return known ? abi.encode(exit, commitment) : abi.encode(exit);
    }

    function decodeEntry(bytes memory body) internal pure returns (Entry memory entry, bool known, bytes32 commitment) {
        entry = abi.decode(body, (Entry));
        // An entry has a list, so the body starts with its offset: one word, or two if a commitment comes between.
        (uint256 offset, bytes32 second) = abi.decode(body, (uint256, bytes32));
        if (offset > 32) (known, commitment) = (true, second);
    }

    function decodeExit(bytes memory body) internal pure returns (Exit memory exit, bool known, bytes32 commitment) {
        exit = abi.decode(body, (Exit));
        if (body.length > EXIT_LENGTH) {
            known = true;
            (,,,, commitment) = abi.decode(body, (uint256, uint256, uint256, uint256, bytes32));
        }
    }
}

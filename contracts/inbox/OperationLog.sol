// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IPriorityInbox} from "../interfaces/IPriorityInbox.sol";
import {AddressAlias} from "./AddressAlias.sol";

/// @title Hashes and logs the caller's operation
library OperationLog {
    /// @dev Emits `NewPriorityOperation`, and returns `keccak256(abi.encode(l2ChainId, index, operation))`. The numbers
    /// are whole words, so that no dirty bits can reach the hash; each must fit its field of `Operation`.
    function record(
        uint256 l2ChainId,
        uint256 index,
        address target,
        uint256 gasLimit,
        uint256 expirationTimestamp,
        uint256 layer2Tip,
        bytes calldata data
    ) internal returns (bytes32 hash) {
        uint256 sender = uint160(AddressAlias.ofCaller());
        bytes32 topic = IPriorityInbox.NewPriorityOperation.selector;
        // Both encodings end in the operation, so it is written once, where Solidity would copy it three times.
        // The tests hold this against a plain twin.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let start := mload(0x40)
            mstore(start, l2ChainId)
            mstore(add(start, 0x20), index)
            mstore(add(start, 0x40), 0x60) // the offset of the operation
            mstore(add(start, 0x60), sender)
            mstore(add(start, 0x80), shr(96, shl(96, target)))
            mstore(add(start, 0xa0), gasLimit)
            mstore(add(start, 0xc0), expirationTimestamp)
            mstore(add(start, 0xe0), layer2Tip)
            mstore(add(start, 0x100), 0xc0) // the offset of the data, within the operation
            mstore(add(start, 0x120), data.length)
            calldatacopy(add(start, 0x140), data.offset, data.length)
            // Free memory may be dirty, and the padding must be zero.
            mstore(add(add(start, 0x140), data.length), 0)
            let size := and(add(data.length, 0x15f), not(0x1f))
            hash := keccak256(start, size)

            // The log's data starts a word later, with the hash and the operation's offset from there.
            mstore(add(start, 0x20), hash)
            mstore(add(start, 0x40), 0x40)
            log2(add(start, 0x20), sub(size, 0x20), topic, index)
        }
    }
}

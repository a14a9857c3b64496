// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";

/// @title The hash that binds a batch to its operations
library RollingHash {
    /// @dev The hash of no operations.
    bytes32 internal constant EMPTY = keccak256("");

    function add(bytes32 hash, bytes32 item) internal pure returns (bytes32) {
        return Hashes.efficientKeccak256(hash, item);
    }

    /// @dev Adds `items[from:to]`. The caller keeps `to` within `items`.
    function addRange(bytes32 hash, bytes32[] calldata items, uint256 from, uint256 to)
        internal
        pure
        returns (bytes32)
    {
        // Walking the calldata spares each item a bounds check. The tests hold this against a plain twin.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let item := add(items.offset, shl(5, from))
            let end := add(items.offset, shl(5, to))
            mstore(0x00, hash)
            for {} lt(item, end) { item := add(item, 0x20) } {
                mstore(0x20, calldataload(item))
                mstore(0x00, keccak256(0x00, 0x40))
            }
            hash := mload(0x00)
        }
        return hash;
    }
}

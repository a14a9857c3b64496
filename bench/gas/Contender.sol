// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";

/// @notice The thin harness that all the queues share: no event, no fee, no access control.
/// @dev Each one adds an `execute`, which moves its head over a batch and checks the batch's rolling hash.
abstract contract Contender {
    bytes32 internal constant EMPTY_HASH = keccak256("");

    error WrongRollingHash();

    function append(bytes32 hash) external {
        _append(hash);
    }

    /// @notice Builds a backlog. Not measured.
    function fill(bytes32[] calldata hashes) external {
        for (uint256 i = 0; i < hashes.length; ++i) _append(hashes[i]);
    }

    function _append(bytes32 hash) internal virtual;

    function _expect(bytes32 expected, bytes32 actual) internal pure {
        if (expected != actual) revert WrongRollingHash();
    }

    function _rollingHash(bytes32[] calldata hashes) internal pure returns (bytes32 rolling) {
        rolling = EMPTY_HASH;
        for (uint256 i = 0; i < hashes.length; ++i) rolling = Hashes.efficientKeccak256(rolling, hashes[i]);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.13;

import {Proof} from "../libraries/RangeProof.sol";

/// @title Makes proofs and rolling hashes inside a Solidity test
/// @notice Keep the hash that each request returns, and pass them all as `leaves`, from the tree's first on. Ranges are
/// `[from, to)` in that array: an operation's index, less `startIndex`. It needs no test framework and no `ffi`.
/// @dev Each call hashes the whole tree, which is too dear for anything but a test.
library ProofBuilder {
    bytes32 private constant EMPTY = keccak256("");

    /// @notice `[from, to)` is not a range of the first `treeSize` leaves.
    error BadRange(uint256 from, uint256 to, uint256 treeSize);
    /// @notice The tree is to have more leaves than were given.
    error TooFewLeaves(uint256 treeSize, uint256 given);

    /// @notice The proof of `[from, to)` in the tree of all the leaves.
    function prove(bytes32[] memory leaves, uint256 from, uint256 to) internal pure returns (Proof memory) {
        return prove(leaves, from, to, leaves.length);
    }

    /// @notice The proof of `[from, to)` in the tree as it was at `treeSize` leaves, as the TypeScript tree makes it.
    /// @return proof With full paths, and zero where an entry is not needed. An empty range has the empty proof.
    function prove(
        bytes32[] memory leaves,
        uint256 from,
        uint256 to,
        uint256 treeSize
    ) internal pure returns (Proof memory proof) {
        if (treeSize > leaves.length) revert TooFewLeaves(treeSize, leaves.length);
        if (from > to || to > treeSize) revert BadRange(from, to, treeSize);
        if (from == to) return proof;

        uint256 height = _heightOf(treeSize);
        proof = Proof(uint64(treeSize), new bytes32[](height), new bytes32[](height), _slice(leaves, from, to));
        bytes32[] memory row = _padded(leaves, treeSize);
        for (uint256 level = 0; level < height; ++level) {
            if ((from >> level) & 1 == 1) proof.leftPath[level] = row[(from >> level) - 1];
            if (((to - 1) >> level) & 1 == 0) proof.rightPath[level] = row[((to - 1) >> level) + 1];
            _rise(row, row.length >> level);
        }
    }

    /// @notice The `priorityOperationsHash` of a batch that takes `[from, to)`.
    function rollingHash(bytes32[] memory leaves, uint256 from, uint256 to) internal pure returns (bytes32 hash) {
        if (from > to || to > leaves.length) revert BadRange(from, to, leaves.length);
        hash = EMPTY;
        for (uint256 i = from; i < to; ++i) hash = keccak256(abi.encode(hash, leaves[i]));
    }

    /// @notice The root over all the leaves. Zero if there are none.
    function root(bytes32[] memory leaves) internal pure returns (bytes32) {
        if (leaves.length == 0) return 0;
        bytes32[] memory row = _padded(leaves, leaves.length);
        for (uint256 width = row.length; width > 1; width >>= 1) _rise(row, width);
        return row[0];
    }

    function _heightOf(uint256 treeSize) private pure returns (uint256 height) {
        while (1 << height < treeSize) ++height;
    }

    function _slice(bytes32[] memory leaves, uint256 from, uint256 to) private pure returns (bytes32[] memory items) {
        items = new bytes32[](to - from);
        for (uint256 i = from; i < to; ++i) items[i - from] = leaves[i];
    }

    /// @dev A copy of the first `treeSize` leaves, filled up to a power of two.
    function _padded(bytes32[] memory leaves, uint256 treeSize) private pure returns (bytes32[] memory row) {
        row = new bytes32[](1 << _heightOf(treeSize));
        for (uint256 i = 0; i < row.length; ++i) row[i] = i < treeSize ? leaves[i] : EMPTY;
    }

    /// @dev Puts the parents of the row's first `width` nodes at its front.
    function _rise(bytes32[] memory row, uint256 width) private pure {
        for (uint256 i = 0; i < width / 2; ++i) row[i] = keccak256(abi.encode(row[2 * i], row[2 * i + 1]));
    }
}

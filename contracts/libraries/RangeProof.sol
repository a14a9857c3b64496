// SPDX-License-Identifier: MIT
pragma solidity ^0.8.13;

import {IncrementalMerkleTree} from "./IncrementalMerkleTree.sol";

/// @notice Shows that `itemHashes` are consecutive leaves of the tree as it was at `treeSize` leaves.
/// @dev The paths hold the siblings of the first and last item, indexed by level from the leaves up. An entry that is
/// never read may hold anything, and a path may stop after the last entry that is read.
struct Proof {
    uint64 treeSize;
    bytes32[] leftPath;
    bytes32[] rightPath;
    bytes32[] itemHashes;
}

/// @title Checks a run of leaves against the stored peaks of an `IncrementalMerkleTree`
/// @notice The items are hashed upwards, a row at a time, until each has gone into a peak. No root is computed, so the
/// cost follows the length of the range and the height of the peaks that it touches.
library RangeProof {
    /// @notice A proof without items must have size 0 and no paths.
    error ProofNotEmpty(uint256 treeSize, uint256 leftPathLength, uint256 rightPathLength);
    /// @notice The leaves `[position, position + count)` do not all lie in a tree of `treeSize` leaves.
    error RangeBeyondTreeSize(uint256 position, uint256 count, uint256 treeSize);
    /// @notice A path has `length` entries, but the one for `level` is needed.
    error PathTooShort(uint256 level, uint256 length);
    /// @notice The items and paths do not lead to the peak at `level`.
    error PeakMismatch(uint256 level, bytes32 stored, bytes32 computed);

    /// @notice Reverts unless the proof's items are the tree's leaves from `position` (counted from 0) on.
    /// @param size The number of leaves in the tree now.
    /// @param window The window that the tree was built with.
    function verify(
        IncrementalMerkleTree.Nodes storage nodes,
        uint256 size,
        uint256 window,
        uint256 position,
        Proof calldata proof
    ) internal view {
        uint256 treeSize = proof.treeSize;
        uint256 count = proof.itemHashes.length;
        if (count == 0) return _checkEmpty(proof);
        // Past the end lies padding, which must not pass for leaves.
        if (position + count > treeSize) revert RangeBeyondTreeSize(position, count, treeSize);
        if (!IncrementalMerkleTree.isInWindow(size, window, treeSize)) {
            revert IncrementalMerkleTree.UnknownTreeSize(treeSize, size);
        }

        // `row[1..count]` are the nodes `[position, position + count)` of `level`. All are roots of full subtrees, of
        // which the level has `treeSize >> level`. If that number is odd, the last of them is a peak.
        bytes32[] memory row = _withMargins(proof.itemHashes);
        unchecked {
            for (uint256 level = 0;; ++level) {
                if ((position + count) & 1 == 1) {
                    if (position + count == treeSize >> level) {
                        bytes32 peak = IncrementalMerkleTree.nodeAt(nodes, window, (position + count) << level);
                        if (peak == 0) revert IncrementalMerkleTree.UnknownTreeSize(treeSize, size);
                        if (peak != row[count]) revert PeakMismatch(level, peak, row[count]);
                        if (--count == 0) return;
                    } else {
                        row[++count] = _sibling(proof.rightPath, level);
                    }
                }
                if (position & 1 == 1) row[0] = _sibling(proof.leftPath, level);
                count = _hashPairs(row, position & 1, count);
                position >>= 1;
            }
        }
    }

    function _checkEmpty(Proof calldata proof) private pure {
        if (proof.treeSize != 0 || proof.leftPath.length != 0 || proof.rightPath.length != 0) {
            revert ProofNotEmpty(proof.treeSize, proof.leftPath.length, proof.rightPath.length);
        }
    }

    function _sibling(bytes32[] calldata path, uint256 level) private pure returns (bytes32) {
        if (level >= path.length) revert PathTooShort(level, path.length);
        return path[level];
    }

    /// @dev Copies `items` to `row[1..]`, leaving room for a sibling on either side.
    function _withMargins(bytes32[] calldata items) private pure returns (bytes32[] memory row) {
        row = new bytes32[](items.length + 2);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            // `row[1]` lies two words in: after the length and `row[0]`.
            calldatacopy(add(row, 0x40), items.offset, shl(5, items.length))
        }
    }

    /// @dev Hashes `row[1 - hasLeft..count]`, an even number of nodes, in pairs, and puts the parents in `row[1..]`.
    function _hashPairs(bytes32[] memory row, uint256 hasLeft, uint256 count) private pure returns (uint256 parents) {
        // Neighbours in memory are hashed where they lie. A parent is written no further on than its right child.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            parents := shr(1, add(count, hasLeft))
            let parent := add(row, 0x40)
            let pair := sub(parent, shl(5, hasLeft))
            for { let end := add(parent, shl(5, parents)) } lt(parent, end) { parent := add(parent, 0x20) } {
                mstore(parent, keccak256(pair, 0x40))
                pair := add(pair, 0x40)
            }
        }
    }
}

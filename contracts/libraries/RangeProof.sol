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

// The assembly only moves and hashes words; every check is in Solidity. Against Solidity's own arrays it saves about
// 2,000 gas on a batch of 7. The tests hold it against a plain twin.
/* solhint-disable no-inline-assembly */

/// @title Checks a run of leaves against the stored peaks of an `IncrementalMerkleTree`
/// @notice The items are hashed upwards, a row at a time, until each has gone into a peak. No root is computed, so the
/// cost follows the length of the range and the height of the peaks that it touches.
library RangeProof {
    uint256 private constant WORD = 32;
    /// @dev Where the lists' fields lie in an encoded `Proof`.
    uint256 private constant LEFT_PATH = 0x20;
    uint256 private constant RIGHT_PATH = 0x40;
    uint256 private constant ITEM_HASHES = 0x60;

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
    /// @return count The number of items.
    function verify(
        IncrementalMerkleTree.Nodes storage nodes,
        uint256 size,
        uint256 window,
        uint256 position,
        Proof calldata proof
    ) internal view returns (uint256 count) {
        // At each level, the memory `[row, end)` holds that level's nodes `[position, stop)`. All are roots of full
        // subtrees, of which the level has `treeSize >> level`. If that number is odd, the last of them is a peak.
        (uint256 treeSize, uint256 row, uint256 end) = _open(proof);
        unchecked {
            count = (end - row) / WORD;
            if (count == 0) {
                _checkEmpty(treeSize, proof.leftPath.length, proof.rightPath.length);
                return 0;
            }
            uint256 stop = position + count;
            // Past the end lies padding, which must not pass for leaves.
            if (stop > treeSize) revert RangeBeyondTreeSize(position, count, treeSize);
            if (!IncrementalMerkleTree.isInWindow(size, window, treeSize)) {
                revert IncrementalMerkleTree.UnknownTreeSize(treeSize, size);
            }

            for (uint256 level = 0;; ++level) {
                if (stop & 1 != 0) {
                    if (stop == treeSize >> level) {
                        bytes32 peak = IncrementalMerkleTree.nodeAt(nodes, window, stop << level, 1 << level);
                        if (peak == 0) revert IncrementalMerkleTree.UnknownTreeSize(treeSize, size);
                        end -= WORD;
                        if (peak != _load(end)) revert PeakMismatch(level, peak, _load(end));
                        if (end == row) break;
                    } else {
                        _copySibling(proof, RIGHT_PATH, level, end);
                        end += WORD;
                        ++stop;
                    }
                }
                uint256 pair = row;
                if (position & 1 != 0) _copySibling(proof, LEFT_PATH, level, pair -= WORD);
                end = _hashPairs(pair, end, row);
                position >>= 1;
                stop >>= 1;
            }
        }
    }

    /// @notice `proof.itemHashes`, without the 100 gas for checking that they lie within the calldata. What a malformed
    /// proof gives here is what `verify` holds against the tree.
    function itemsOf(Proof calldata proof) internal pure returns (bytes32[] calldata items) {
        assembly ("memory-safe") {
            let list := add(proof, calldataload(add(proof, ITEM_HASHES)))
            items.length := calldataload(list)
            items.offset := add(list, WORD)
        }
    }

    function _checkEmpty(uint256 treeSize, uint256 leftLength, uint256 rightLength) private pure {
        if (treeSize != 0 || leftLength != 0 || rightLength != 0) {
            revert ProofNotEmpty(treeSize, leftLength, rightLength);
        }
    }

    /// @dev Reads the size, and copies the items into a row with a spare word on either side for a sibling. A size
    /// beyond 64 bits needs no check, since it is not known.
    function _open(Proof calldata proof) private pure returns (uint256 treeSize, uint256 row, uint256 end) {
        bytes32[] calldata items = itemsOf(proof);
        assembly ("memory-safe") {
            treeSize := calldataload(proof)
            row := add(mload(0x40), WORD)
            end := add(row, shl(5, items.length))
            calldatacopy(row, items.offset, shl(5, items.length))
            mstore(0x40, add(end, WORD))
        }
    }

    /// @dev Writes `proof.leftPath[level]` or `proof.rightPath[level]` to memory at `place`. A malformed offset needs
    /// no check: it only reads other calldata, and a sibling is the caller's own claim wherever it comes from.
    function _copySibling(Proof calldata proof, uint256 field, uint256 level, uint256 place) private pure {
        uint256 length;
        assembly ("memory-safe") {
            // The field holds the offset, from the start of the proof, of a length that the entries follow.
            let path := add(proof, calldataload(add(proof, field)))
            length := calldataload(path)
            mstore(place, calldataload(add(add(path, WORD), shl(5, level))))
        }
        if (level >= length) revert PathTooShort(level, length);
    }

    /// @dev Hashes the memory `[pair, end)`, one pair or more, and writes the parents from `parent` on.
    /// @return The end of the parents.
    function _hashPairs(uint256 pair, uint256 end, uint256 parent) private pure returns (uint256) {
        assembly ("memory-safe") {
            // Neighbours are hashed where they lie. A parent is written no further on than its right child.
            for {} 1 {} {
                mstore(parent, keccak256(pair, 0x40))
                parent := add(parent, WORD)
                pair := add(pair, 0x40)
                if iszero(lt(pair, end)) { break }
            }
        }
        return parent;
    }

    function _load(uint256 place) private pure returns (bytes32 node) {
        assembly ("memory-safe") {
            node := mload(place)
        }
    }
}

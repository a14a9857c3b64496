// SPDX-License-Identifier: MIT
pragma solidity ^0.8.13;

/// @title An append-only Merkle tree that stores one node per leaf, nearly always in a slot that is in use already
/// @notice Node `p` (from 1) is the root of the largest full subtree that ends with the `p`-th leaf. It never changes.
/// It lasts for ever if `window` divides `p`; otherwise it sits in a ring until node `p + 2 * window` replaces it.
/// The peaks of a size are nodes, so the newest `window` roots and every `window`-th root can be recomputed.
/// Hashing, padding and heights are zkSync Era's.
/// @dev The caller stores `size` and `window`, so that they can share a slot with its own counters. It must pass the
/// true size, and always the same window, a power of two. `PriorityTree` does both.
library IncrementalMerkleTree {
    /// @dev Zero means that a node is missing, so no stored node is zero.
    struct Nodes {
        mapping(uint256 => bytes32) byKey;
    }

    /// @dev Pads the leaves up to a power of two.
    bytes32 internal constant EMPTY_LEAF = keccak256("");

    /// @notice A leaf may not be zero, which marks a missing node.
    error ZeroLeaf();
    /// @notice The peaks of `treeSize` are not stored: it is in the future, has left the window, or was not imported.
    error UnknownTreeSize(uint256 treeSize, uint256 currentSize);
    /// @notice A size has one peak for each of its set bits.
    error WrongPeakCount(uint256 treeSize, uint256 expected, uint256 actual);
    /// @notice The peak at `position` of the list is zero, which marks a missing node.
    error ZeroPeak(uint256 position);
    /// @notice The peak at `position` of the list contradicts a node that is stored already.
    error ConflictingPeak(uint256 position, bytes32 stored, bytes32 given);

    /// @notice Adds `leaf` to a tree of `size` leaves. The caller then counts one more.
    function append(Nodes storage self, uint256 size, uint256 window, bytes32 leaf) internal {
        if (leaf == 0) revert ZeroLeaf();
        unchecked {
            uint256 p = size + 1;
            bytes32 node = leaf;
            uint256 width = 1;
            for (; p & width == 0; width <<= 1) {
                node = hashPair(self.byKey[(p - width) & _keyMask(width, window)], node);
            }
            self.byKey[p & _keyMask(width, window)] = node;
        }
    }

    /// @notice Stores the peaks of `treeSize`, highest first. They are trusted to be the tree's.
    /// @dev Only for an empty tree or a window of 1: otherwise the ring would keep older nodes in newer nodes' slots.
    function importPeaks(Nodes storage self, uint256 window, uint256 treeSize, bytes32[] memory peaks) internal {
        uint256 position = _peakCount(treeSize);
        if (peaks.length != position) revert WrongPeakCount(treeSize, position, peaks.length);
        for (uint256 p = treeSize; p != 0; p &= p - 1) {
            bytes32 peak = peaks[--position];
            if (peak == 0) revert ZeroPeak(position);
            bytes32 stored = nodeAt(self, window, p, _width(p));
            if (stored != 0 && stored != peak) revert ConflictingPeak(position, stored, peak);
            self.byKey[p & _keyMask(_width(p), window)] = peak;
        }
    }

    /// @notice What the slot of node `p` holds: that node or zero, if `p` is a peak of a size that `isInWindow`.
    /// @param width The number of leaves under the node, which is the lowest set bit of `p`.
    function nodeAt(Nodes storage self, uint256 window, uint256 p, uint256 width) internal view returns (bytes32) {
        return self.byKey[p & _keyMask(width, window)];
    }

    /// @notice Whether all the peaks of `treeSize` are stored.
    function isKnownSize(Nodes storage self, uint256 size, uint256 window, uint256 treeSize)
        internal
        view
        returns (bool)
    {
        if (!isInWindow(size, window, treeSize)) return false;
        // Clearing the lowest set bit steps from one peak to the next higher one.
        for (uint256 p = treeSize; p != 0; p &= p - 1) {
            if (nodeAt(self, window, p, _width(p)) == 0) return false;
        }
        return true;
    }

    /// @notice The peaks of a known size, highest first.
    function peaksAt(Nodes storage self, uint256 size, uint256 window, uint256 treeSize)
        internal
        view
        returns (bytes32[] memory peaks)
    {
        if (!isKnownSize(self, size, window, treeSize)) revert UnknownTreeSize(treeSize, size);
        uint256 position = _peakCount(treeSize);
        peaks = new bytes32[](position);
        for (uint256 p = treeSize; p != 0; p &= p - 1) {
            peaks[--position] = nodeAt(self, window, p, _width(p));
        }
    }

    /// @notice The root that the tree had at a known size. The empty tree's root is zero.
    function rootAt(Nodes storage self, uint256 size, uint256 window, uint256 treeSize)
        internal
        view
        returns (bytes32 root)
    {
        bytes32[] memory peaks = peaksAt(self, size, window, treeSize);
        uint256 position = peaks.length;
        if (position == 0) return 0;
        // A full tree has no padding.
        if (position == 1) return peaks[0];

        // Climb from the first padding leaf: each sibling is a peak on the left, or more padding on the right.
        root = EMPTY_LEAF;
        bytes32 padding = EMPTY_LEAF;
        for (uint256 bits = treeSize; bits != 0; bits >>= 1) {
            root = bits & 1 == 1 ? hashPair(peaks[--position], root) : hashPair(root, padding);
            padding = hashPair(padding, padding);
        }
    }

    /// @notice Whether the tree has reached `treeSize`, and no later node has taken the slot of one of its peaks.
    /// @dev A peak in the ring is less than `window` before `treeSize`, so less than `2 * window` before `size`.
    function isInWindow(uint256 size, uint256 window, uint256 treeSize) internal pure returns (bool) {
        unchecked {
            return treeSize <= size && (size - treeSize < window || treeSize & (window - 1) == 0);
        }
    }

    /// @notice `keccak256(abi.encode(left, right))`.
    function hashPair(bytes32 left, bytes32 right) internal pure returns (bytes32 parent) {
        // Hashes in the scratch space, where `abi.encode` would allocate.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(0x00, left)
            mstore(0x20, right)
            parent := keccak256(0x00, 0x40)
        }
    }

    /// @dev Turns `p` into the key of its node, which has `width` leaves under it: all of `p` if the node lasts, else
    /// `p mod 2 * window`. Lasting keys are multiples of `window` and ring keys are not, so the two never meet.
    function _keyMask(uint256 width, uint256 window) private pure returns (uint256 mask) {
        // `width < window ? 2 * window - 1 : type(uint256).max`. Without the branch it is inlined, which saves an
        // append about 100 gas.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mask := sub(mul(add(window, window), lt(width, window)), 1)
        }
    }

    /// @dev The number of leaves under node `p`: its lowest set bit.
    function _width(uint256 p) private pure returns (uint256) {
        return p & ~(p - 1);
    }

    function _peakCount(uint256 treeSize) private pure returns (uint256 count) {
        for (uint256 p = treeSize; p != 0; p &= p - 1) ++count;
    }
}

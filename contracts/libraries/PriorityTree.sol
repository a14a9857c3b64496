// SPDX-License-Identifier: MIT
pragma solidity ^0.8.13;

import {IncrementalMerkleTree} from "./IncrementalMerkleTree.sol";
import {Proof, RangeProof} from "./RangeProof.sol";

/// @notice All that another contract needs to carry a queue on, however many operations are pending.
/// @dev `peaks` are the roots of the full subtrees that make up `treeSize`: one for each set bit, highest first.
struct Commitment {
    uint64 startIndex;
    uint64 treeSize;
    uint64 firstUnexecuted;
    bytes32[] peaks;
}

/// @title A first-in, first-out queue of hashes, kept as an append-only Merkle tree
/// @notice The queue keeps no hashes: emit each one when you append it, and whoever consumes it brings it back with a
/// proof. Indices are absolute; only a tree size counts from `startIndex`. Access control is the caller's.
library PriorityTree {
    using IncrementalMerkleTree for IncrementalMerkleTree.Nodes;

    /// @dev Use the functions below, not the fields. Always `_head <= _startIndex + _size`. The size never falls, and
    /// the head falls only through `resetHead`. The head is below `_startIndex` while a legacy queue drains.
    /// The first four fields share a slot, so appending and consuming each touch one slot of counters.
    struct Tree {
        uint64 _size;
        uint64 _head;
        uint64 _startIndex;
        uint64 _window; // zero until `init`
        uint64 _importedSize;
        IncrementalMerkleTree.Nodes _nodes;
    }

    /// @dev The newest 128 sizes and every 128th size can be proven against.
    uint256 internal constant DEFAULT_WINDOW = 128;
    uint256 internal constant MAX_WINDOW = 2 ** 32;
    /// @dev An import leaves room for 2^63 appends, which no chain can pay for. So `append` needs no overflow check.
    uint256 internal constant MAX_IMPORTED_OPERATIONS = 2 ** 63;

    /// @dev Where `_head` lies in the slot of counters. `_size` is lowest.
    uint256 private constant HEAD_SHIFT = 64;

    /// @notice `init` has been called before.
    error TreeAlreadyInitialized();
    /// @notice `init` has not been called.
    error TreeNotInitialized();
    /// @notice A window is a power of two, at most 2^32.
    error InvalidWindow(uint256 window);
    /// @notice Only a tree with a window of 1 can merge.
    error MergeNeedsWindowOfOne(uint256 window);
    /// @notice `startIndex + treeSize` of an import is too large.
    error TooManyOperations(uint256 totalOperations, uint256 limit);
    /// @notice The head cannot pass the tail.
    error HeadBeyondTail(uint256 firstUnexecuted, uint256 totalOperations);
    /// @notice `advanceHead` cannot move the head back.
    error HeadMovesBack(uint256 firstUnexecuted, uint256 current);

    /// @notice Starts the queue from `start`, with the default window. An all-zero commitment starts a new queue.
    function init(Tree storage self, Commitment memory start) internal {
        init(self, start, DEFAULT_WINDOW);
    }

    /// @notice Starts the queue from `start`, once. The shape of the peaks is checked; their values are trusted.
    /// @param window The newest `window` sizes and every `window`-th size stay known. A power of two.
    function init(Tree storage self, Commitment memory start, uint256 window) internal {
        if (isInitialized(self)) revert TreeAlreadyInitialized();
        if (window == 0 || window > MAX_WINDOW || window & (window - 1) != 0) revert InvalidWindow(window);
        self._window = uint64(window);
        self._startIndex = start.startIndex;
        self._importedSize = start.treeSize;
        _import(self, start.treeSize, start.peaks);
        resetHead(self, start.firstUnexecuted);
    }

    /// @notice Adds an operation's hash, which must not be zero, at the tail.
    /// @dev Reads one more slot for each trailing zero bit of the new size, so the gas varies with the position.
    /// @return index The operation's index.
    function append(Tree storage self, bytes32 hash) internal returns (uint256 index) {
        uint256 oldSize = self._size;
        uint256 window = self._window;
        unchecked {
            index = self._startIndex + oldSize;
        }
        _addToCounters(self, 1);
        if (window == 0) revert TreeNotInitialized();
        self._nodes.append(oldSize, window, hash);
    }

    /// @notice Checks that the proof's items are the next operations of the tree, and moves the head past them.
    /// The empty proof changes nothing.
    /// @dev While the head is below `startIndex`, the items start at `startIndex`. A caller with a legacy queue must
    /// drain it before it passes any item, or the rest of that queue is skipped.
    function consume(Tree storage self, Proof calldata proof) internal {
        uint256 start = self._startIndex;
        uint256 head = self._head;
        unchecked {
            uint256 position = head < start ? 0 : head - start;
            uint256 count = RangeProof.verify(self._nodes, self._size, self._window, position, proof);
            if (count != 0) _addToCounters(self, (start + position + count - head) << HEAD_SHIFT);
        }
    }

    /// @notice Makes `treeSize` known in a copy of a tree that grows elsewhere, and raises the size to it. The peaks
    /// are trusted. Sizes may come in any order and more than once; every size that was known stays known.
    function merge(Tree storage self, uint256 treeSize, bytes32[] memory peaks) internal {
        if (self._window != 1) revert MergeNeedsWindowOfOne(self._window);
        _import(self, treeSize, peaks);
    }

    /// @notice Moves the head forward without a proof, past operations that a legacy queue or another layer executed.
    function advanceHead(Tree storage self, uint256 newHead) internal {
        if (newHead < self._head) revert HeadMovesBack(newHead, self._head);
        resetHead(self, newHead);
    }

    /// @notice Puts the head anywhere up to the tail. Moving it back lets operations be consumed again, so this is for
    /// a copy that takes over the counters of the original.
    function resetHead(Tree storage self, uint256 newHead) internal {
        uint256 tail = totalOperations(self);
        if (newHead > tail) revert HeadBeyondTail(newHead, tail);
        self._head = uint64(newHead);
    }

    /// @notice The queue as it is now, in the form that `init` takes.
    function commitment(Tree storage self) internal view returns (Commitment memory) {
        return Commitment(self._startIndex, self._size, self._head, peaksAt(self, self._size));
    }

    /// @notice The root over all leaves, consumed or not. Zero for an empty tree.
    function root(Tree storage self) internal view returns (bytes32) {
        return rootAt(self, self._size);
    }

    /// @notice The root at a known size.
    function rootAt(Tree storage self, uint256 treeSize) internal view returns (bytes32) {
        return self._nodes.rootAt(self._size, self._window, treeSize);
    }

    /// @notice The peaks of a known size, highest first.
    function peaksAt(Tree storage self, uint256 treeSize) internal view returns (bytes32[] memory) {
        return self._nodes.peaksAt(self._size, self._window, treeSize);
    }

    /// @notice Whether `treeSize` has a root here, so that every true proof against it passes.
    function isKnownSize(Tree storage self, uint256 treeSize) internal view returns (bool) {
        return self._nodes.isKnownSize(self._size, self._window, treeSize);
    }

    /// @notice Whether `init` has been called.
    function isInitialized(Tree storage self) internal view returns (bool) {
        return self._window != 0;
    }

    /// @notice The number of leaves.
    function size(Tree storage self) internal view returns (uint64) {
        return self._size;
    }

    /// @notice The index of the first leaf.
    function startIndex(Tree storage self) internal view returns (uint64) {
        return self._startIndex;
    }

    /// @notice The size that `init` started from.
    function importedSize(Tree storage self) internal view returns (uint64) {
        return self._importedSize;
    }

    /// @notice The tail: the index that the next operation gets.
    function totalOperations(Tree storage self) internal view returns (uint64) {
        unchecked {
            return self._startIndex + self._size;
        }
    }

    /// @notice The head: the index of the next operation to execute.
    function firstUnexecuted(Tree storage self) internal view returns (uint64) {
        return self._head;
    }

    /// @dev Adds to the slot of counters as one number, which spares the masks. The caller lets no field overflow.
    function _addToCounters(Tree storage self, uint256 amount) private {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            sstore(self.slot, add(sload(self.slot), amount))
        }
    }

    function _import(Tree storage self, uint256 treeSize, bytes32[] memory peaks) private {
        uint256 total = self._startIndex + treeSize;
        if (total > MAX_IMPORTED_OPERATIONS) revert TooManyOperations(total, MAX_IMPORTED_OPERATIONS);
        self._nodes.importPeaks(self._window, treeSize, peaks);
        if (treeSize > self._size) self._size = uint64(treeSize);
    }
}

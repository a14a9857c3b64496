// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Commitment, Proof} from "../../contracts/libraries/PriorityTree.sol";
import {PlainTree} from "../support/PlainTree.sol";
import {TreeHarness} from "../support/TreeHarness.sol";
import {VM} from "../support/Vm.sol";

/// @notice Tries every size and claimed size, and every range of those in the window, while a small ring turns.
/// @dev Steps call each other through `this`, which gives each one fresh memory.
contract SmallWindowsTest {
    uint256 private constant START = 1000;

    TreeHarness private _tree;
    uint256 private _window;
    uint256 private _imported;
    uint256 private _size;

    function setUp() external {
        _tree = new TreeHarness();
    }

    function testWindowOf2() external {
        _sweep(2, 0, 18);
    }

    function testWindowOf4() external {
        _sweep(4, 0, 26);
    }

    function testWindowOf8() external {
        _sweep(8, 0, 35);
    }

    function testWindowOf2AfterImport() external {
        _sweep(2, 7, 20);
    }

    function testWindowOf4AfterImport() external {
        _sweep(4, 10, 27);
    }

    function testWindowOf8AfterImport() external {
        _sweep(8, 13, 31);
    }

    function checkClaimedSize(uint256 treeSize) external {
        bytes32[] memory leaves = PlainTree.leaves(0, treeSize);
        bool known = PlainTree.knows(_window, _imported, _size, treeSize);
        VM.assertEq(_tree.isKnownSize(treeSize), known, "known size");
        if (known) {
            VM.assertEq(_tree.rootAt(treeSize), PlainTree.root(leaves, treeSize), "root");
            VM.assertEq(_tree.peaksAt(treeSize), PlainTree.peaks(leaves, treeSize), "peaks");
        }
        if (treeSize == 0) return;

        bytes32[][] memory rows = PlainTree.build(leaves, treeSize);
        // A size out of the window is refused before the range is read.
        uint256 lastFrom = PlainTree.knows(_window, 0, _size, treeSize) ? treeSize - 1 : 0;
        for (uint256 from = 0; from <= lastFrom; ++from) this.checkRangesFrom(rows, from, treeSize, known);
        _forgeFromOtherTurns(treeSize);
        _forgeZeroLeaf(rows, treeSize);
        _forgeInnerNodes(rows, treeSize);
    }

    function checkRangesFrom(bytes32[][] memory rows, uint256 from, uint256 treeSize, bool known) external {
        // Before an import, a true proof may still pass if the peaks that it touches are among the imported ones.
        bool refused = !PlainTree.knows(_window, 0, _size, treeSize);
        for (uint256 to = from + 1; to <= treeSize; ++to) {
            Proof memory proof = PlainTree.prove(rows, 0, from, to, treeSize);
            bool passed = _passes(from, proof);
            if (known) VM.assertTrue(passed, "honest proof");
            if (refused) VM.assertFalse(passed, "size out of the window");
            // What a proof reads depends neither on later appends nor on the ring, so one sweep forges each, once.
            if (treeSize == _size && _window == 8 && _imported == 0) _flipEachEntry(from, proof);
        }
        if (treeSize == _size) _forgePadding(rows, from);
    }

    function _sweep(uint256 window, uint64 imported, uint256 lastSize) private {
        (_window, _imported) = (window, imported);
        bytes32[] memory peaks = PlainTree.peaks(PlainTree.leaves(0, imported), imported);
        _tree.initWithWindow(Commitment(uint64(START), imported, uint64(START), peaks), window);
        for (_size = imported; _size <= lastSize; ++_size) {
            for (uint256 treeSize = 0; treeSize <= _size + 2; ++treeSize) this.checkClaimedSize(treeSize);
            _tree.append(PlainTree.leaf(_size));
        }
    }

    /// @dev Offers, for the last peak of `treeSize`, the leaves under each other node that shares its slot.
    function _forgeFromOtherTurns(uint256 treeSize) private {
        uint256 width = treeSize & ~(treeSize - 1);
        if (treeSize - width > _size) return;
        for (uint256 p = treeSize % (2 * _window); p <= _size; p += 2 * _window) {
            if (p == treeSize || p < width) continue;
            Proof memory proof;
            (proof.treeSize, proof.itemHashes) = (uint64(treeSize), PlainTree.leaves(p - width, p));
            VM.assertFalse(_passes(treeSize - width, proof), "node of another turn");
        }
    }

    function _forgeZeroLeaf(bytes32[][] memory rows, uint256 treeSize) private {
        if (treeSize - 1 > _size) return;
        Proof memory proof = PlainTree.prove(rows, 0, treeSize - 1, treeSize, treeSize);
        proof.itemHashes[0] = 0;
        VM.assertFalse(_passes(treeSize - 1, proof), "zero leaf");
    }

    /// @dev Offers each run of inner nodes that ends a row, under the true size and under the length of that row.
    function _forgeInnerNodes(bytes32[][] memory rows, uint256 treeSize) private {
        for (uint256 level = 1; treeSize >> level != 0; ++level) {
            uint256 to = treeSize >> level;
            for (uint256 from = 0; from < to && from <= _size; ++from) {
                VM.assertFalse(_passes(from, PlainTree.prove(rows, level, from, to, treeSize)), "inner nodes");
                VM.assertFalse(_passes(from, PlainTree.prove(rows, level, from, to, to)), "inner row");
            }
        }
    }

    /// @dev Runs into the padding with its true paths, under the true size and under one that would cover it.
    function _forgePadding(bytes32[][] memory rows, uint256 from) private {
        for (uint256 to = _size + 1; to <= rows[0].length; ++to) {
            Proof memory proof = PlainTree.prove(rows, 0, from, to, _size);
            VM.assertFalse(_passes(from, proof), "padding");
            proof.treeSize = uint64(to);
            VM.assertFalse(_passes(from, proof), "padding under a larger size");
        }
    }

    /// @dev A flipped bit must fail the proof exactly where the entry is read: below the peak over the end in question.
    function _flipEachEntry(uint256 from, Proof memory proof) private {
        uint256 last = from + proof.itemHashes.length - 1;
        for (uint256 i = 0; i < proof.itemHashes.length; ++i) _flip(from, proof, proof.itemHashes, i, true);
        for (uint256 level = 0; level < proof.leftPath.length; ++level) {
            uint256 fullParents = proof.treeSize >> (level + 1);
            bool readsLeft = (from >> level) % 2 == 1 && from >> (level + 1) < fullParents;
            bool readsRight = (last >> level) % 2 == 0 && last >> (level + 1) < fullParents;
            _flip(from, proof, proof.leftPath, level, readsLeft);
            _flip(from, proof, proof.rightPath, level, readsRight);
        }
    }

    function _flip(uint256 from, Proof memory proof, bytes32[] memory entries, uint256 i, bool isRead) private {
        bytes32 entry = entries[i];
        entries[i] ^= bytes32(1 << ((uint256(entry) + from) % 256));
        if (_passes(from, proof) == isRead) VM.assertTrue(false, isRead ? "flipped entry" : "entry that is not read");
        entries[i] = entry;
    }

    function _passes(uint256 from, Proof memory proof) private returns (bool) {
        try _tree.consumeFrom(START + from, proof) returns (uint256 head) {
            if (head != START + from + proof.itemHashes.length) VM.assertTrue(false, "head after the range");
            return true;
        } catch (bytes memory reason) {
            // A refusal has to be one of the libraries' own errors.
            if (reason.length < 4 || bytes4(reason) == bytes4(keccak256("Panic(uint256)"))) {
                VM.assertTrue(false, "panic");
            }
            return false;
        }
    }
}

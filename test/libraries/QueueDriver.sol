// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Commitment, Proof} from "../../contracts/libraries/PriorityTree.sol";
import {PlainTree} from "../support/PlainTree.sol";
import {TreeHarness} from "../support/TreeHarness.sol";
import {VM} from "../support/Vm.sol";

/// @notice Drives a tree beside a plain array queue. `executed` is whatever the tree let through.
contract QueueDriver {
    uint64 public constant START = 77;

    TreeHarness public tree = new TreeHarness();
    uint256 public window = 4;
    uint256 public imported;
    bytes32[] private _appended;
    bytes32[] private _executed;

    constructor() {
        tree.initWithWindow(Commitment(START, 0, START, new bytes32[](0)), window);
    }

    function append(uint8 count) external {
        for (uint256 i = 0; i <= count % 4; ++i) {
            bytes32 hash = PlainTree.leaf(_appended.length);
            VM.assertEq(tree.append(hash), START + _appended.length, "index");
            _appended.push(hash);
        }
    }

    /// @notice Consumes the next operations against the size that a prover would choose, which must pass.
    function consume(uint8 count) external {
        uint256 from = _executed.length;
        if (from == _appended.length) return;
        uint256 to = from + 1 + ((count % 8) % (_appended.length - from));
        uint256 treeSize = to > imported ? to : imported;
        if (!tree.isKnownSize(treeSize)) treeSize += window - (treeSize % window);
        VM.assertTrue(_offer(from, to, treeSize), "a prover can always go on");
    }

    /// @notice Offers a true proof of a range near the head, against any size: it may skip or repeat operations.
    function offerAnyRange(uint8 shift, uint8 count, uint8 slack) external {
        uint256 from = _executed.length + (shift % 5);
        if (from < 2 || from - 2 >= _appended.length) return;
        from -= 2;
        uint256 to = from + 1 + ((count % 8) % (_appended.length - from));
        _offer(from, to, to + (slack % (_appended.length - to + 1)));
    }

    /// @notice Carries the queue into a new tree, with any window.
    function moveToNewTree(uint8 windowBits) external {
        Commitment memory commitment = tree.commitment();
        (window, imported) = (1 << (windowBits % 4), _appended.length);
        tree = new TreeHarness();
        tree.initWithWindow(commitment, window);
    }

    function appended() external view returns (bytes32[] memory) {
        return _appended;
    }

    function executed() external view returns (bytes32[] memory) {
        return _executed;
    }

    function _offer(uint256 from, uint256 to, uint256 treeSize) private returns (bool) {
        Proof memory proof = PlainTree.prove(PlainTree.build(_appended, treeSize), 0, from, to, treeSize);
        try tree.consume(proof) {
            for (uint256 i = 0; i < proof.itemHashes.length; ++i) _executed.push(proof.itemHashes[i]);
            return true;
        } catch {
            return false;
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Commitment, PriorityTree, Proof} from "../../contracts/libraries/PriorityTree.sol";

/// @notice `PriorityTree` with every function made external.
contract TreeHarness {
    using PriorityTree for PriorityTree.Tree;

    PriorityTree.Tree private _tree;

    function init(Commitment calldata start) external {
        _tree.init(start);
    }

    function initWithWindow(Commitment calldata start, uint256 window) external {
        _tree.init(start, window);
    }

    function append(bytes32 hash) external returns (uint256) {
        return _tree.append(hash);
    }

    /// @return roots The root after each append.
    function appendAll(bytes32[] calldata hashes) external returns (bytes32[] memory roots) {
        roots = new bytes32[](hashes.length);
        for (uint256 i = 0; i < hashes.length; ++i) {
            _tree.append(hashes[i]);
            roots[i] = _tree.root();
        }
    }

    /// @notice Consumes each proof from the head that goes with it.
    function consumeEach(uint256[] calldata heads, Proof[] calldata proofs) external returns (uint256[] memory ends) {
        ends = new uint256[](heads.length);
        for (uint256 i = 0; i < heads.length; ++i) ends[i] = consumeFrom(heads[i], proofs[i]);
    }

    function consume(Proof calldata proof) external {
        _tree.consume(proof);
    }

    function merge(uint256 treeSize, bytes32[] calldata peaks) external {
        _tree.merge(treeSize, peaks);
    }

    function advanceHead(uint256 head) external {
        _tree.advanceHead(head);
    }

    function resetHead(uint256 head) external {
        _tree.resetHead(head);
    }

    function commitment() external view returns (Commitment memory) {
        return _tree.commitment();
    }

    function root() external view returns (bytes32) {
        return _tree.root();
    }

    function rootAt(uint256 treeSize) external view returns (bytes32) {
        return _tree.rootAt(treeSize);
    }

    function peaksAt(uint256 treeSize) external view returns (bytes32[] memory) {
        return _tree.peaksAt(treeSize);
    }

    function isKnownSize(uint256 treeSize) external view returns (bool) {
        return _tree.isKnownSize(treeSize);
    }

    function size() external view returns (uint256) {
        return _tree.size();
    }

    function startIndex() external view returns (uint256) {
        return _tree.startIndex();
    }

    function importedSize() external view returns (uint256) {
        return _tree.importedSize();
    }

    function totalOperations() external view returns (uint256) {
        return _tree.totalOperations();
    }

    function firstUnexecuted() external view returns (uint256) {
        return _tree.firstUnexecuted();
    }

    function consumeFrom(uint256 head, Proof calldata proof) public returns (uint256 end) {
        _tree.resetHead(head);
        _tree.consume(proof);
        return _tree.firstUnexecuted();
    }
}

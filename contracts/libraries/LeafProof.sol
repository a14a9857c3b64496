// SPDX-License-Identifier: MIT
pragma solidity ^0.8.13;

import {Proof} from "./RangeProof.sol";

/// @title Checks one leaf against a tree's peaks, for a contract that does not hold the tree
library LeafProof {
    /// @notice Whether the proof's paths lead from `leaf`, at `position` (counted from 0), to one of the peaks.
    /// @dev A level has `treeSize >> level` roots of full subtrees, and if that number is odd, the last of them is a
    /// peak. A position beyond the size needs no check: it meets no peak, and so runs out of path.
    /// @param peaks Those of `proof.treeSize`, highest first. They are trusted.
    /// @param proof Its items are not read.
    function isLeaf(bytes32[] memory peaks, uint256 position, bytes32 leaf, Proof calldata proof)
        internal
        pure
        returns (bool)
    {
        bytes32 node = leaf;
        uint256 peak = peaks.length;
        for (uint256 level = 0;; ++level) {
            uint256 width = proof.treeSize >> level;
            if (width % 2 == 1) {
                --peak;
                if (position == width - 1) break;
            }
            bool isRight = position % 2 == 1;
            bytes32[] calldata path = isRight ? proof.leftPath : proof.rightPath;
            if (level >= path.length) return false;
            node = isRight ? _parent(path[level], node) : _parent(node, path[level]);
            position /= 2;
        }
        return node == peaks[peak];
    }

    function _parent(bytes32 left, bytes32 right) private pure returns (bytes32) {
        return keccak256(abi.encode(left, right));
    }
}

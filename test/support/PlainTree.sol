// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Proof} from "../../contracts/libraries/RangeProof.sol";

/// @notice The libraries' plain twin: keeps every node in memory, with no ring and no assembly.
/// @dev A tree is its rows, from the padded leaves up to the root.
library PlainTree {
    function leaf(uint256 position) internal pure returns (bytes32) {
        return keccak256(abi.encode(position));
    }

    function leaves(uint256 from, uint256 to) internal pure returns (bytes32[] memory list) {
        list = new bytes32[](to - from);
        for (uint256 i = from; i < to; ++i) list[i - from] = leaf(i);
    }

    function slice(bytes32[] memory list, uint256 from, uint256 to) internal pure returns (bytes32[] memory part) {
        part = new bytes32[](to - from);
        for (uint256 i = from; i < to; ++i) part[i - from] = list[i];
    }

    /// @notice The tree over the first `size` entries of `list`.
    function build(bytes32[] memory list, uint256 size) internal pure returns (bytes32[][] memory rows) {
        uint256 height = 0;
        while (2 ** height < size) ++height;
        rows = new bytes32[][](height + 1);
        rows[0] = new bytes32[](2 ** height);
        for (uint256 i = 0; i < rows[0].length; ++i) rows[0][i] = i < size ? list[i] : keccak256("");
        for (uint256 level = 0; level < height; ++level) rows[level + 1] = _parents(rows[level]);
    }

    function root(bytes32[] memory list, uint256 size) internal pure returns (bytes32) {
        bytes32[][] memory rows = build(list, size);
        return size == 0 ? bytes32(0) : rows[rows.length - 1][0];
    }

    function peaks(bytes32[] memory list, uint256 size) internal pure returns (bytes32[] memory found) {
        bytes32[][] memory rows = build(list, size);
        for (uint256 level = 0; level < rows.length; ++level) {
            if ((size >> level) % 2 == 1) found = _join(_single(rows[level][(size >> level) - 1]), found);
        }
    }

    /// @notice Proves the nodes `[from, to)` of row `base` as if they were leaves, with both siblings of each level.
    function prove(bytes32[][] memory rows, uint256 base, uint256 from, uint256 to, uint256 treeSize)
        internal
        pure
        returns (Proof memory proof)
    {
        uint256 height = rows.length - 1 - base;
        proof = Proof(uint64(treeSize), new bytes32[](height), new bytes32[](height), slice(rows[base], from, to));
        for (uint256 level = 0; level < height; ++level) {
            proof.leftPath[level] = rows[base + level][(from >> level) ^ 1];
            proof.rightPath[level] = rows[base + level][((to - 1) >> level) ^ 1];
        }
    }

    /// @notice `RangeProof.verify` for a known size, with a new array for each step.
    function accepts(bytes32[][] memory rows, uint256 from, Proof memory proof) internal pure returns (bool) {
        bytes32[] memory row = proof.itemHashes;
        if (from + row.length > proof.treeSize) return false;
        for (uint256 level = 0; row.length > 0; ++level) {
            uint256 end = from + row.length;
            if (end % 2 == 1 && end == proof.treeSize >> level) {
                if (row[row.length - 1] != rows[level][end - 1]) return false;
                row = slice(row, 0, row.length - 1);
            } else if (end % 2 == 1) {
                if (level >= proof.rightPath.length) return false;
                row = _join(row, _single(proof.rightPath[level]));
            }
            if (from % 2 == 1) {
                if (level >= proof.leftPath.length) return false;
                row = _join(_single(proof.leftPath[level]), row);
            }
            row = _parents(row);
            from /= 2;
        }
        return true;
    }

    /// @notice Whether a tree that imported `imported` leaves, and has `size` now, should know `treeSize`.
    function knows(uint256 window, uint256 imported, uint256 size, uint256 treeSize) internal pure returns (bool) {
        if (treeSize > size || (treeSize % window != 0 && size - treeSize >= window)) return false;
        if (treeSize >= imported) return true;
        // Of the sizes before an import, only those made of its highest peaks are there.
        for (uint256 level = 0; level <= 64; ++level) {
            if (treeSize == (imported >> level) << level) return true;
        }
        return false;
    }

    function _parents(bytes32[] memory row) private pure returns (bytes32[] memory above) {
        above = new bytes32[](row.length / 2);
        for (uint256 i = 0; i < above.length; ++i) above[i] = keccak256(abi.encode(row[2 * i], row[2 * i + 1]));
    }

    function _single(bytes32 node) private pure returns (bytes32[] memory list) {
        list = new bytes32[](1);
        list[0] = node;
    }

    function _join(bytes32[] memory first, bytes32[] memory second) private pure returns (bytes32[] memory both) {
        both = new bytes32[](first.length + second.length);
        for (uint256 i = 0; i < both.length; ++i) both[i] = i < first.length ? first[i] : second[i - first.length];
    }
}

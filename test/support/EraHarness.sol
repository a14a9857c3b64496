// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {PriorityTreeCommitment} from "@matterlabs/zksync-contracts/contracts/l1-contracts/common/Config.sol";
import {
    PriorityOpsBatchInfo,
    PriorityTree
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/libraries/PriorityTree.sol";

/// @notice zkSync Era's own library, as an oracle.
contract EraHarness {
    using PriorityTree for PriorityTree.Tree;

    PriorityTree.Tree private _tree;

    constructor(uint256 startIndex) {
        _tree.setup(startIndex);
    }

    /// @return roots The root after each append.
    function appendAll(bytes32[] calldata hashes) external returns (bytes32[] memory roots) {
        roots = new bytes32[](hashes.length);
        for (uint256 i = 0; i < hashes.length; ++i) {
            _tree.push(hashes[i]);
            roots[i] = _tree.getRoot();
        }
    }

    /// @notice Processes each proof from the head that goes with it.
    function consumeEach(uint256[] calldata heads, PriorityOpsBatchInfo[] calldata proofs)
        external
        returns (uint256[] memory ends)
    {
        ends = new uint256[](heads.length);
        for (uint256 i = 0; i < heads.length; ++i) {
            _tree.unprocessedIndex = heads[i] - _tree.startIndex;
            _tree.processBatch(proofs[i]);
            ends[i] = _tree.getFirstUnprocessedPriorityTx();
        }
    }

    function commitment() external view returns (PriorityTreeCommitment memory) {
        return _tree.getCommitment();
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {PriorityTreeCommitment} from "@matterlabs/zksync-contracts/contracts/l1-contracts/common/Config.sol";
import {
    PriorityOpsBatchInfo,
    PriorityTree
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/libraries/PriorityTree.sol";
import {Contender} from "./Contender.sol";

contract EraTree is Contender {
    using PriorityTree for PriorityTree.Tree;

    PriorityTree.Tree private _tree;

    constructor(PriorityTreeCommitment memory start) {
        _tree.initFromCommitment(start);
    }

    function execute(PriorityOpsBatchInfo calldata proof, bytes32 rollingHash) external {
        _expect(rollingHash, _rollingHash(proof.itemHashes));
        _tree.processBatch(proof);
    }

    function _append(bytes32 hash) internal override {
        _tree.push(hash);
    }
}

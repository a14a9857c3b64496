// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Commitment, PriorityTree, Proof} from "../../contracts/libraries/PriorityTree.sol";
import {Contender} from "./Contender.sol";

contract OurTree is Contender {
    using PriorityTree for PriorityTree.Tree;

    PriorityTree.Tree private _tree;

    constructor(Commitment memory start) {
        _tree.init(start);
    }

    function execute(Proof calldata proof, bytes32 rollingHash) external {
        _expect(rollingHash, _rollingHash(proof.itemHashes));
        _tree.consume(proof);
    }

    function _append(bytes32 hash) internal override {
        _tree.append(hash);
    }
}

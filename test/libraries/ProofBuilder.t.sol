// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Commitment, PriorityTree, Proof} from "../../contracts/libraries/PriorityTree.sol";
import {ProofBuilder} from "../../contracts/testing/ProofBuilder.sol";

contract ProofBuilderTest {
    using PriorityTree for PriorityTree.Tree;

    PriorityTree.Tree private _tree;

    function consume(Proof calldata proof) external {
        _tree.consume(proof);
    }

    function testFuzzItsProofsPassTheContract(uint8 size, uint8 firstCut, uint8 secondCut) public {
        _tree.init(Commitment(0, 0, 0, new bytes32[](0)));
        bytes32[] memory leaves = new bytes32[](size % 70);
        for (uint256 i = 0; i < leaves.length; ++i) _tree.append(leaves[i] = keccak256(abi.encode(i, size)));
        assert(ProofBuilder.root(leaves) == _tree.root());

        uint256 from = firstCut % (leaves.length + 1);
        uint256 to = from + (secondCut % (leaves.length - from + 1));
        this.consume(ProofBuilder.prove(leaves, 0, from, to));
        this.consume(ProofBuilder.prove(leaves, from, to));
        assert(_tree.firstUnexecuted() == to);
    }
}

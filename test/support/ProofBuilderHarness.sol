// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Proof} from "../../contracts/libraries/RangeProof.sol";
import {ProofBuilder} from "../../contracts/testing/ProofBuilder.sol";

contract ProofBuilderHarness {
    /// @dev Each case is `[from, to, treeSize]`.
    function build(
        bytes32[] memory leaves,
        uint256[3][] memory cases
    ) external pure returns (Proof[] memory proofs, bytes32[] memory rollingHashes, bytes32 root) {
        proofs = new Proof[](cases.length);
        rollingHashes = new bytes32[](cases.length);
        for (uint256 i = 0; i < cases.length; ++i) {
            proofs[i] = ProofBuilder.prove(leaves, cases[i][0], cases[i][1], cases[i][2]);
            rollingHashes[i] = ProofBuilder.rollingHash(leaves, cases[i][0], cases[i][1]);
        }
        root = ProofBuilder.root(leaves);
    }
}

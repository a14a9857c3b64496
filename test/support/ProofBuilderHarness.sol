// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Proof} from "../../contracts/libraries/RangeProof.sol";
import {ProofBuilder} from "../../contracts/testing/ProofBuilder.sol";

contract ProofBuilderHarness {
    function prove(bytes32[] memory leaves, uint256 from, uint256 to, uint256 n) external pure returns (Proof memory) {
        return ProofBuilder.prove(leaves, from, to, n);
    }

    function rollingHash(bytes32[] memory leaves, uint256 from, uint256 to) external pure returns (bytes32) {
        return ProofBuilder.rollingHash(leaves, from, to);
    }

    function root(bytes32[] memory leaves) external pure returns (bytes32) {
        return ProofBuilder.root(leaves);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IProofSystem} from "../../../contracts/examples/IProofSystem.sol";

/// @notice Stands in for a proof system: the proof of a statement is the statement.
contract EchoProofSystem is IProofSystem {
    function verify(bytes32 statement, bytes calldata proof) external pure returns (bool) {
        return statement == bytes32(proof);
    }
}

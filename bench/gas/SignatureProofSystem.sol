// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {IProofSystem} from "../../contracts/examples/IProofSystem.sol";

/// @notice Gives `ChainedVerifier` the proofs that `SignatureVerifier` takes, so that the two can be compared.
contract SignatureProofSystem is IProofSystem {
    address private immutable SIGNER;

    constructor(address signer) {
        SIGNER = signer;
    }

    function verify(bytes32 statement, bytes calldata proof) external view returns (bool) {
        return ECDSA.recoverCalldata(MessageHashUtils.toEthSignedMessageHash(statement), proof) == SIGNER;
    }
}

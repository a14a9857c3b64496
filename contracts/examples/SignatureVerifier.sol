// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {ERC165, IERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {Batch} from "../interfaces/IBatchVerifier.sol";
import {IValidityVerifier} from "../interfaces/IValidityVerifier.sol";

/// @title Example: a verifier that takes one key's signature as the validity proof
/// @notice A real rollup checks a proof of the same statement. This one trusts the signer, without whom nobody can use
/// an escape hatch either.
contract SignatureVerifier is IValidityVerifier, ERC165 {
    address private immutable SIGNER;

    /// @notice A malformed signature recovers to zero, so that may not be the signer.
    error ZeroSigner();

    /// @param signer It signs the 32 bytes of each statement as a message, by EIP-191.
    constructor(address signer) {
        if (signer == address(0)) revert ZeroSigner();
        SIGNER = signer;
    }

    /// @inheritdoc IValidityVerifier
    function verify(uint256 l2ChainId, bytes32 parent, Batch[] calldata batches, bytes calldata proof)
        external
        view
        returns (bool)
    {
        bytes32 digest = MessageHashUtils.toEthSignedMessageHash(statementOf(l2ChainId, parent, batches));
        (address recovered,,) = ECDSA.tryRecoverCalldata(digest, proof);
        return recovered == SIGNER;
    }

    /// @inheritdoc IERC165
    function supportsInterface(bytes4 interfaceId) public view override(ERC165, IERC165) returns (bool) {
        return interfaceId == type(IValidityVerifier).interfaceId || super.supportsInterface(interfaceId);
    }

    /// @notice The proof's public input: the chain, the parent and all four fields of every batch.
    function statementOf(uint256 l2ChainId, bytes32 parent, Batch[] calldata batches) public pure returns (bytes32) {
        return keccak256(abi.encode(l2ChainId, parent, batches));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BatchExecution} from "../inbox/BatchExecution.sol";
import {Batch, IBatchVerifier} from "../interfaces/IBatchVerifier.sol";
import {IProofSystem} from "./IProofSystem.sol";

/// @title Example: a verifier that takes anyone's proofs, and binds each batch to its parent
/// @notice Provers may prove rival forks. Only a batch that goes on from the last executed one passes.
contract ChainedVerifier is IBatchVerifier {
    BatchExecution private immutable INBOX;
    IProofSystem private immutable PROOF_SYSTEM;

    mapping(bytes32 statement => bool) private _proven;

    /// @notice The proof system refused the proof of this statement.
    error InvalidProof(bytes32 statement);

    /// @param inbox_ The inbox on this layer: L1's, or a Gateway's.
    constructor(BatchExecution inbox_, IProofSystem proofSystem) {
        INBOX = inbox_;
        PROOF_SYSTEM = proofSystem;
    }

    /// @notice Takes the proof that `batch` leads from the commitment `parent` to its own.
    function submit(bytes32 parent, Batch calldata batch, bytes calldata proof) external {
        bytes32 statement = statementOf(parent, batch);
        if (!PROOF_SYSTEM.verify(statement, proof)) revert InvalidProof(statement);
        _proven[statement] = true;
    }

    /// @inheritdoc IBatchVerifier
    function isProven(Batch calldata batch) external view returns (bool) {
        // An unknown commitment reads as zero, which someone could prove a batch from.
        return INBOX.hasLastBatchCommitment() && _proven[statementOf(INBOX.lastBatchCommitment(), batch)];
    }

    /// @notice The inbox whose last commitment is the parent. This verifier is right for no other.
    function inbox() external view returns (address) {
        return address(INBOX);
    }

    /// @notice The proof's public input: the chain, the parent and all four fields of the batch.
    function statementOf(bytes32 parent, Batch calldata batch) public view returns (bytes32) {
        return keccak256(abi.encode(INBOX.l2ChainId(), parent, batch));
    }
}

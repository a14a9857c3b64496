// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BatchExecution} from "../inbox/BatchExecution.sol";
import {Batch, IBatchVerifier} from "../interfaces/IBatchVerifier.sol";

/// @title Example: the verifier of a rollup whose state is only the history of its operations
/// @notice A commitment is the hash of its parent and the batch's rolling hash, so anyone can make it and it needs no
/// proof. It fixes which operations L2 runs, and in which order, but says nothing of what they do there. Where the
/// inbox does not know the last commitment, the chain starts from zero.
contract HashChainVerifier is IBatchVerifier {
    BatchExecution private immutable INBOX;

    /// @param inbox The inbox on this layer: L1's, or a Gateway's.
    constructor(BatchExecution inbox) {
        INBOX = inbox;
    }

    /// @inheritdoc IBatchVerifier
    /// @dev The inbox has checked the number, the count and the rolling hash.
    function isProven(Batch calldata batch) external view returns (bool) {
        return batch.commitment == keccak256(abi.encode(INBOX.lastBatchCommitment(), batch.priorityOperationsHash));
    }
}

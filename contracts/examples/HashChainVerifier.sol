// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BatchExecution} from "../inbox/BatchExecution.sol";
import {Batch, IBatchVerifier} from "../interfaces/IBatchVerifier.sol";

/// @title Example: the verifier of a rollup whose state is only the history of its operations
/// @notice A commitment is the hash of its parent and the batch's rolling hash, so anyone can make it and it needs no
/// proof. It fixes which operations L2 runs, and in which order, but says nothing of what they do there. No batch
/// passes while the inbox does not know the last commitment, so the admin must state a new chain's genesis.
contract HashChainVerifier is IBatchVerifier {
    BatchExecution private immutable INBOX;

    /// @param inbox_ The inbox on this layer: L1's, or a Gateway's.
    constructor(BatchExecution inbox_) {
        INBOX = inbox_;
    }

    /// @inheritdoc IBatchVerifier
    /// @dev The inbox has checked the number, the count and the rolling hash.
    function isProven(Batch calldata batch) external view returns (bool) {
        // An unknown commitment reads as zero, from which anyone could start the history again.
        if (!INBOX.hasLastBatchCommitment()) return false;
        return batch.commitment == keccak256(abi.encode(INBOX.lastBatchCommitment(), batch.priorityOperationsHash));
    }

    /// @notice The inbox whose last commitment is the parent. This verifier is right for no other.
    function inbox() external view returns (address) {
        return address(INBOX);
    }
}

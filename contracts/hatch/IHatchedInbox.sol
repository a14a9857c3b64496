// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Status} from "../inbox/Status.sol";
import {Batch} from "../interfaces/IBatchVerifier.sol";
import {IOperationTree} from "../interfaces/IOperationTree.sol";
import {Proof} from "../libraries/RangeProof.sol";

/// @title What an escape hatch needs of its inbox
/// @notice Every inbox has these, on L1 and on a Gateway. Those of releases 1 and 2 lack only `proveAndExecute`.
interface IHatchedInbox is IOperationTree {
    /// @notice Moves the head past all the batches, and only then asks the verifier about each.
    function executeBatches(Batch[] calldata batches, Proof calldata proof) external;

    /// @notice The same, with validity proofs for the verifier.
    function proveAndExecute(Batch[] calldata batches, Proof calldata proof, bytes[] calldata validityProofs) external;

    /// @notice The counters, and whether this inbox executes batches now.
    function status() external view returns (Status memory);

    /// @notice The head of the queue.
    function firstUnexecuted() external view returns (uint256);

    /// @notice The first index that this layer does not know.
    function totalOperations() external view returns (uint256);

    /// @notice The contract that must call each batch proven.
    function verifier() external view returns (address);
}

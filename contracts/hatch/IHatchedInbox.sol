// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Status} from "../inbox/Status.sol";
import {Batch} from "../interfaces/IBatchVerifier.sol";
import {Proof} from "../libraries/RangeProof.sol";

/// @title What an escape hatch needs of its inbox
/// @notice Every inbox has these, on L1 and on a Gateway, in every release.
interface IHatchedInbox {
    /// @notice Moves the head past all the batches, and only then asks the verifier about each.
    function executeBatches(Batch[] calldata batches, Proof calldata proof) external;

    /// @notice The counters, and whether this inbox executes batches now.
    function status() external view returns (Status memory);

    /// @notice The head of the queue.
    function firstUnexecuted() external view returns (uint256);

    /// @notice The first index that this layer does not know.
    function totalOperations() external view returns (uint256);

    /// @notice The index of the tree's first leaf.
    function startIndex() external view returns (uint256);

    /// @notice The peaks of a known size, highest first. Reverts for any other size.
    function peaksAt(uint256 treeSize) external view returns (bytes32[] memory);

    /// @notice The chain id that goes into each leaf.
    function l2ChainId() external view returns (uint256);

    /// @notice The contract that must call each batch proven.
    function verifier() external view returns (address);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IOperationTree} from "../interfaces/IOperationTree.sol";
import {IPriorityInbox} from "../interfaces/IPriorityInbox.sol";

/// @title What the bridge needs of its inbox
/// @notice Every inbox on L1 has these, from release 2 on.
interface IBridgedInbox is IPriorityInbox, IOperationTree {
    /// @notice The index of the next request. It rises with each request, and never falls.
    function totalOperations() external view returns (uint256);

    /// @notice The number of leaves that the tree started with, on its deployer's word.
    function importedSize() external view returns (uint256);

    /// @notice The contract that must call each batch proven, or zero.
    function verifier() external view returns (address);

    /// @notice The commitment of the last executed batch, or zero if it is unknown.
    function lastBatchCommitment() external view returns (bytes32);
}

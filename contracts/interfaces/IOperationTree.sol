// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title What another contract needs of an inbox to check the proof of an operation
/// @notice Every inbox has these, on L1 and on a Gateway, in every release.
interface IOperationTree {
    /// @notice The index of the tree's first leaf.
    function startIndex() external view returns (uint256);

    /// @notice The peaks of a known size, highest first. Reverts for any other size.
    function peaksAt(uint256 treeSize) external view returns (bytes32[] memory);

    /// @notice The chain id that goes into each leaf.
    function l2ChainId() external view returns (uint256);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Example: stands for the contract that checks a rollup's validity proofs
interface IProofSystem {
    /// @notice Whether `proof` shows that `statement` is true.
    function verify(bytes32 statement, bytes calldata proof) external view returns (bool);
}

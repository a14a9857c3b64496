// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {Batch} from "./IBatchVerifier.sol";

/// @title Checks the validity proofs that come with `proveAndExecute`
/// @notice It needs no storage and no inbox's address, so the same code serves on L1 and on a Gateway. It must report
/// this interface by ERC-165, which is how a prover learns to send proofs.
/// @dev `executeBatches` asks `isProven`, and so reverts. Do not answer that, by a fallback either, unless you mean to.
interface IValidityVerifier is IERC165 {
    /// @notice Tells whether `proof` shows that the batches lead on from `parent`. It must bind the chain, the parent
    /// and all four fields of every batch.
    /// @param l2ChainId The inbox's chain.
    /// @param parent The commitment of the batch before the first.
    /// @param batches One or more, in order.
    /// @param proof Never empty.
    function verify(uint256 l2ChainId, bytes32 parent, Batch[] calldata batches, bytes calldata proof)
        external
        view
        returns (bool);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IOperationTree} from "../interfaces/IOperationTree.sol";
import {Operation} from "../interfaces/IPriorityInbox.sol";
import {LeafProof} from "../libraries/LeafProof.sol";
import {Proof} from "../libraries/RangeProof.sol";

/// @title Lets another contract check that an operation was requested of an inbox
library OperationProof {
    /// @notice The proof must hold one item, the hash of this index and these fields.
    error WrongOperation(uint256 index, bytes32 hash);
    /// @notice The proof does not show the operation at this index in the tree of this size.
    error NotInTree(uint256 index, uint256 treeSize);

    /// @notice Reverts unless the inbox's tree holds this operation at `index`, executed or not.
    /// @param proof The proof of `[index, index + 1)` against a size that the inbox knows.
    function verify(IOperationTree inbox, uint256 index, Operation calldata operation, Proof calldata proof)
        internal
        view
    {
        bytes32 hash = keccak256(abi.encode(inbox.l2ChainId(), index, operation));
        if (proof.itemHashes.length != 1 || proof.itemHashes[0] != hash) revert WrongOperation(index, hash);
        uint256 start = inbox.startIndex();
        if (index < start || !LeafProof.isLeaf(inbox.peaksAt(proof.treeSize), index - start, hash, proof)) {
            revert NotInTree(index, proof.treeSize);
        }
    }
}

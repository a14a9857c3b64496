// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BlockHeader} from "@openzeppelin/contracts/utils/BlockHeader.sol";
import {TrieProof} from "@openzeppelin/contracts/utils/cryptography/TrieProof.sol";
import {Memory} from "@openzeppelin/contracts/utils/Memory.sol";
import {RLP} from "@openzeppelin/contracts/utils/RLP.sol";

/// @notice Shows that a slot of a contract was set in some block. The two lists are as `eth_getProof` gives them.
/// @param header The block's header in RLP, which hashes to the block's hash.
/// @param accountProof The trie's nodes from the state root to the contract's account.
/// @param storageProof The trie's nodes from the contract's storage root to the slot.
struct StorageProof {
    bytes header;
    bytes[] accountProof;
    bytes[] storageProof;
}

/// @title Reads the state of another chain that has Ethereum's headers and tries
/// @notice The caller decides whether to believe the header, and must refuse any `reason` but `NO_ERROR`.
/// @dev A proof that ends at an empty branch of the trie gives no reason: it reverts with `RLPInvalidEncoding`.
library StateProof {
    /// @dev An account is the list of its nonce, balance, storage root and code hash.
    uint256 private constant STORAGE_ROOT_FIELD = 2;
    uint256 private constant CODE_HASH_FIELD = 3;

    /// @notice Follows the account proof from the header's state root to `account`.
    function findAccount(StorageProof calldata proof, address account)
        internal
        pure
        returns (bytes32 storageRoot, bytes32 codeHash, TrieProof.ProofError reason)
    {
        bytes32 stateRoot = BlockHeader.getStateRoot(proof.header);
        bytes memory value;
        (value, reason) = _lookUp(stateRoot, abi.encodePacked(account), proof.accountProof);
        if (reason != TrieProof.ProofError.NO_ERROR) return (0, 0, reason);
        Memory.Slice[] memory fields = RLP.decodeList(value);
        return (RLP.readBytes32(fields[STORAGE_ROOT_FIELD]), RLP.readBytes32(fields[CODE_HASH_FIELD]), reason);
    }

    /// @notice Follows the storage proof to `slot`. A trie holds no slot that is zero, so one that is found is set.
    function findSlot(StorageProof calldata proof, bytes32 storageRoot, bytes32 slot)
        internal
        pure
        returns (TrieProof.ProofError reason)
    {
        (, reason) = _lookUp(storageRoot, abi.encode(slot), proof.storageProof);
    }

    /// @dev Ethereum's state and storage tries keep each value under the hash of its key.
    function _lookUp(bytes32 root, bytes memory key, bytes[] calldata nodes)
        private
        pure
        returns (bytes memory value, TrieProof.ProofError reason)
    {
        return TrieProof.tryTraverse(root, abi.encode(keccak256(key)), nodes);
    }
}

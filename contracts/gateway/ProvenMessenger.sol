// SPDX-License-Identifier: MIT
// solhint-disable immutable-vars-naming
pragma solidity ^0.8.28;

import {TrieProof} from "@openzeppelin/contracts/utils/cryptography/TrieProof.sol";
import {IBlockAnchor} from "../interfaces/IBlockAnchor.sol";
import {IMessageReceiver} from "../interfaces/IMessageReceiver.sol";
import {IMessenger} from "../interfaces/IMessenger.sol";
import {StateProof, StorageProof} from "../state/StateProof.sol";

/// @title A messenger whose messages are proven from the other chain's state
/// @notice Deploy one on each chain, each naming the other as its twin. It has no roles, and trusts only its anchor and
/// its twin. Anyone may relay a message, at any time and any number of times: the inboxes take repeats.
contract ProvenMessenger is IMessenger {
    /// @dev The slot of `isSent`, here and in the twin.
    uint256 private constant IS_SENT_SLOT = 0;

    /// @notice Vouches for blocks of the twin's chain.
    IBlockAnchor public immutable anchor;
    /// @notice The only chain that messages go to and come from.
    uint256 public immutable twinChainId;
    /// @notice The messenger on that chain.
    address public immutable twin;

    /// @notice Whether a message was sent here. It is never unset, so every later block proves it. A message's id is
    /// `keccak256(abi.encode(sourceChainId, destinationChainId, sender, receiver, keccak256(payload)))`, and its slot
    /// is `keccak256(abi.encode(id, 0))`.
    mapping(bytes32 id => bool) public isSent;

    /// @notice A message can be relayed, once the twin's anchor has this block or a later one.
    event MessageSent(
        uint256 indexed destinationChainId,
        address indexed sender,
        address indexed receiver,
        bytes payload
    );

    /// @notice A message was delivered.
    event MessageRelayed(
        uint256 indexed sourceChainId,
        address indexed sender,
        address indexed receiver,
        bytes32 payloadHash
    );

    /// @notice The anchor must be a contract on this chain.
    error AnchorHasNoCode(address anchor);
    /// @notice A twin needs the other chain's id and the messenger's address there.
    error IncompleteTwin(uint256 chainId, address twin);
    /// @notice This messenger is free, and could never pay the value out again.
    error UnexpectedValue(uint256 value);
    /// @notice Nothing could deliver a message to a chain other than the twin's.
    error WrongDestination(uint256 expected, uint256 actual);
    /// @notice The anchor does not vouch for this header. Prove against its `latestBlock`.
    error BlockNotAnchored(bytes32 blockHash);
    /// @notice The account proof does not lead from the header's state root to the twin.
    error TwinNotProven(address twin, TrieProof.ProofError reason);
    /// @notice The storage proof does not show that the twin had sent this message by that block.
    error MessageNotProven(bytes32 id, TrieProof.ProofError reason);

    /// @param anchor_ Vouches for blocks of the twin's chain.
    /// @param twinChainId_ The other chain.
    /// @param twin_ The messenger there. The first of a pair names the address that the second will have, so check
    /// both before an inbox is linked to either: whatever stands at this address is believed.
    constructor(IBlockAnchor anchor_, uint256 twinChainId_, address twin_) {
        if (address(anchor_).code.length == 0) revert AnchorHasNoCode(address(anchor_));
        if (twinChainId_ == 0 || twin_ == address(0)) revert IncompleteTwin(twinChainId_, twin_);
        anchor = anchor_;
        twinChainId = twinChainId_;
        twin = twin_;
    }

    /// @inheritdoc IMessenger
    function sendMessage(
        uint256 destinationChainId,
        address receiver,
        bytes calldata payload,
        bytes calldata /* bridgeOptions */
    ) external payable {
        if (msg.value != 0) revert UnexpectedValue(msg.value);
        if (destinationChainId != twinChainId) revert WrongDestination(twinChainId, destinationChainId);
        isSent[_id(block.chainid, destinationChainId, msg.sender, receiver, keccak256(payload))] = true;
        emit MessageSent(destinationChainId, msg.sender, receiver, payload);
    }

    /// @notice Delivers a message that the twin sent, and reverts if its receiver does.
    /// @dev A proof that ends at an empty branch of the trie reverts with OpenZeppelin's `RLPInvalidEncoding`, and not
    /// with `MessageNotProven` or `TwinNotProven`. It means the same.
    /// @param sender As the twin logged it.
    /// @param receiver As the twin logged it.
    /// @param payload As the twin logged it.
    /// @param proof Taken at any anchored block, from the message's own on.
    function relay(address sender, address receiver, bytes calldata payload, StorageProof calldata proof) external {
        bytes32 payloadHash = keccak256(payload);
        _requireSent(_id(twinChainId, block.chainid, sender, receiver, payloadHash), proof);
        emit MessageRelayed(twinChainId, sender, receiver, payloadHash);
        IMessageReceiver(receiver).receiveMessage(twinChainId, sender, payload);
    }

    function _requireSent(bytes32 id, StorageProof calldata proof) private view {
        bytes32 blockHash = keccak256(proof.header);
        if (!anchor.isAnchored(blockHash)) revert BlockNotAnchored(blockHash);
        (bytes32 storageRoot,, TrieProof.ProofError reason) = StateProof.findAccount(proof, twin);
        if (reason != TrieProof.ProofError.NO_ERROR) revert TwinNotProven(twin, reason);
        reason = StateProof.findSlot(proof, storageRoot, keccak256(abi.encode(id, IS_SENT_SLOT)));
        if (reason != TrieProof.ProofError.NO_ERROR) revert MessageNotProven(id, reason);
    }

    function _id(
        uint256 sourceChainId,
        uint256 destinationChainId,
        address sender,
        address receiver,
        bytes32 payloadHash
    ) private pure returns (bytes32) {
        return keccak256(abi.encode(sourceChainId, destinationChainId, sender, receiver, payloadHash));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {
    AccessControlDefaultAdminRules
} from "@openzeppelin/contracts/access/extensions/AccessControlDefaultAdminRules.sol";
import {IMessageReceiver} from "../interfaces/IMessageReceiver.sol";
import {IMessenger} from "../interfaces/IMessenger.sol";

/// @title A messenger whose messages are carried by a trusted relayer
/// @notice Deploy one on each chain. Nothing proves that a relayed message was ever sent: the relayer's word is
/// taken for it. Repeats are not filtered, since the inboxes take them.
contract RelayedMessenger is IMessenger, AccessControlDefaultAdminRules {
    /// @notice The role that may call `relay`.
    bytes32 public constant RELAYER_ROLE = keccak256("RELAYER_ROLE");

    /// @notice A message waits for the relayer.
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

    /// @notice This messenger is free, and could never pay the value out again.
    error UnexpectedValue(uint256 value);

    constructor(address admin, address relayer) AccessControlDefaultAdminRules(0, admin) {
        _grantRole(RELAYER_ROLE, relayer);
    }

    /// @inheritdoc IMessenger
    function sendMessage(
        uint256 destinationChainId,
        address receiver,
        bytes calldata payload,
        bytes calldata /* bridgeOptions */
    ) external payable {
        if (msg.value != 0) revert UnexpectedValue(msg.value);
        emit MessageSent(destinationChainId, msg.sender, receiver, payload);
    }

    /// @notice Delivers a message that the other chain's messenger logged, and reverts if its receiver does.
    /// @param sourceChainId The chain on which it was logged.
    /// @param sender As logged.
    /// @param receiver As logged.
    /// @param payload As logged.
    function relay(
        uint256 sourceChainId,
        address sender,
        address receiver,
        bytes calldata payload
    ) external onlyRole(RELAYER_ROLE) {
        emit MessageRelayed(sourceChainId, sender, receiver, keccak256(payload));
        IMessageReceiver(receiver).receiveMessage(sourceChainId, sender, payload);
    }
}

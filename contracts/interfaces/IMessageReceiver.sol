// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Takes messages from an `IMessenger` on its own chain
interface IMessageReceiver {
    /// @notice Delivers a message.
    /// @param sourceChainId The chain on which it was sent.
    /// @param sender The caller of `sendMessage` there.
    /// @param payload What was sent.
    function receiveMessage(uint256 sourceChainId, address sender, bytes calldata payload) external;
}

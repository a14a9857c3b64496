// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Carries messages between L1 and a Gateway
/// @notice Implement this over a rollup's native bridge. Messages may be lost, repeated, delayed or reordered.
/// Safety rests on one promise: a receiver is never told a source chain, sender or payload that is not true, nor
/// one that a reorg can still undo.
interface IMessenger {
    /// @notice Sends a message, to be handed to `IMessageReceiver.receiveMessage` on the other chain.
    /// @dev Anyone can call an inbox's `checkpoint` and `resend`, and so choose `bridgeOptions` and the value in its
    /// name. Let the options change neither what is delivered nor from whom, and spend no funds but the value. Never
    /// refund to the caller: an inbox takes no ether, so the send would revert.
    /// @param destinationChainId The receiver's chain.
    /// @param receiver The contract to call there.
    /// @param payload Delivered unchanged.
    /// @param bridgeOptions For the bridge alone, such as a gas limit and an address for refunds.
    function sendMessage(
        uint256 destinationChainId,
        address receiver,
        bytes calldata payload,
        bytes calldata bridgeOptions
    ) external payable;
}

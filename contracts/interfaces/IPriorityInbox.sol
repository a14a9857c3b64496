// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice One L1→L2 request. Its leaf is `keccak256(abi.encode(l2ChainId, index, operation))`.
/// @param sender The caller, aliased if it is a contract.
/// @param target The L2 address to call.
/// @param gasLimit L2 gas for the call.
/// @param expirationTimestamp When the operation counts as late. It is hashed, but nothing enforces it.
/// @param layer2Tip Wei paid to the operator on top of the fee.
/// @param data The L2 calldata.
struct Operation {
    address sender;
    address target;
    uint64 gasLimit;
    uint64 expirationTimestamp;
    uint192 layer2Tip;
    bytes data;
}

/// @title What a wallet or a bridge needs of the inbox
interface IPriorityInbox {
    /// @notice An operation joined the queue. This log is the only record of its fields.
    /// @param index Its absolute place in the queue.
    /// @param hash Its leaf.
    /// @param operation Its fields.
    event NewPriorityOperation(uint256 indexed index, bytes32 hash, Operation operation);

    /// @notice Queues an operation. Pay the fee and the tip; the rest is sent back to the caller, last of all.
    /// @param target The L2 address to call.
    /// @param gasLimit L2 gas for the call.
    /// @param layer2Tip Wei for the operator, on top of the fee.
    /// @param data The L2 calldata.
    /// @return index The operation's absolute place in the queue.
    /// @return hash Its leaf.
    function requestOperation(
        address target,
        uint64 gasLimit,
        uint192 layer2Tip,
        bytes calldata data
    ) external payable returns (uint256 index, bytes32 hash);

    /// @notice Prices a request made now. Other requests can raise the price before yours is mined.
    /// @param gasLimit L2 gas for the call.
    /// @param dataLength Bytes of L2 calldata.
    /// @return fee In wei, without the tip.
    function quote(uint64 gasLimit, uint256 dataLength) external view returns (uint256 fee);
}

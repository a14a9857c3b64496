// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {OperationRequests} from "../inbox/OperationRequests.sol";
import {IPriorityInbox} from "../interfaces/IPriorityInbox.sol";

/// @title Example: a bridge that keeps ether on L1 and has it credited on L2
/// @notice It shows how a contract calls the inbox. It has no withdrawals, so do not send it real funds.
/// The L2 side must take `finalizeDeposit` from this contract's aliased address only.
contract DepositBridge {
    // Covers a credit that fills two new slots, on an L2 with Amsterdam's prices too.
    uint64 private constant L2_GAS_LIMIT = 300_000;
    // Covers the dearest `quote`, and all else that a deposit does before its request.
    uint256 private constant OWN_GAS = 40_000;

    IPriorityInbox private immutable INBOX;
    address private immutable L2_BRIDGE;

    /// @notice Ether was locked, and the operation with this index credits it on L2.
    event Deposited(uint256 indexed index, address indexed from, address indexed recipient, uint256 amount);

    /// @notice L2 cannot credit the zero address, so the ether would stay locked here.
    error ZeroRecipient();
    /// @notice The value does not cover the deposit and the inbox's fee.
    error InsufficientValue(uint256 required, uint256 paid);
    /// @notice The call has too little gas for the dearest deposit. Raise its limit: unused gas is not charged.
    error InsufficientGas(uint256 required, uint256 available);

    constructor(IPriorityInbox inbox, address l2Bridge) {
        INBOX = inbox;
        L2_BRIDGE = l2Bridge;
    }

    /// @notice Deposits the value of the call, less the inbox's fee.
    /// @param recipient The L2 address to credit.
    /// @param minAmount The least deposit to accept, since the fee can rise before the call is mined.
    /// @return index The operation's place in the queue.
    function deposit(address recipient, uint256 minAmount) external payable returns (uint256 index) {
        _requireGas();
        if (recipient == address(0)) revert ZeroRecipient();
        uint256 fee = INBOX.quote(L2_GAS_LIMIT, _l2Call(recipient, 0).length);
        if (msg.value < fee + minAmount) revert InsufficientValue(fee + minAmount, msg.value);

        // The exact fee: a refund would come back to this contract, which takes none.
        uint256 amount = msg.value - fee;
        (index, ) = INBOX.requestOperation{value: fee}(L2_BRIDGE, L2_GAS_LIMIT, 0, _l2Call(recipient, amount));
        emit Deposited(index, msg.sender, recipient, amount);
    }

    /// @dev An estimate passes the first check of gas with nothing to spare, so it must come before all that varies in
    /// cost, as `quote` does. Each call on the way to the inbox, a proxy's too, holds back a 64th.
    function _requireGas() private view {
        uint256 reserve = OperationRequests(address(INBOX)).gasReserve();
        uint256 required = reserve + reserve / 16 + OWN_GAS;
        if (gasleft() < required) revert InsufficientGas(required, gasleft());
    }

    function _l2Call(address recipient, uint256 amount) private pure returns (bytes memory) {
        return abi.encodeWithSignature("finalizeDeposit(address,uint256)", recipient, amount);
    }
}

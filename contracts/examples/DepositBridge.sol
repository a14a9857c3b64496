// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IPriorityInbox} from "../interfaces/IPriorityInbox.sol";

/// @title Example: a bridge that keeps ether on L1 and has it credited on L2
/// @notice It shows how a contract calls the inbox. It has no withdrawals, so do not send it real funds.
/// The L2 side must take `finalizeDeposit` from this contract's aliased address only.
contract DepositBridge {
    uint64 private constant L2_GAS_LIMIT = 200_000;

    IPriorityInbox private immutable INBOX;
    address private immutable L2_BRIDGE;

    /// @notice Ether was locked, and the operation with this index credits it on L2.
    event Deposited(uint256 indexed index, address indexed from, address indexed recipient, uint256 amount);

    /// @notice The value does not cover the deposit and the inbox's fee.
    error InsufficientValue(uint256 required, uint256 paid);

    constructor(IPriorityInbox inbox, address l2Bridge) {
        INBOX = inbox;
        L2_BRIDGE = l2Bridge;
    }

    /// @notice Deposits the value of the call, less the inbox's fee.
    /// @param recipient The L2 address to credit.
    /// @param minAmount The least deposit to accept, since the fee can rise before the call is mined.
    /// @return index The operation's place in the queue.
    function deposit(address recipient, uint256 minAmount) external payable returns (uint256 index) {
        uint256 fee = INBOX.quote(L2_GAS_LIMIT, _l2Call(recipient, 0).length);
        if (msg.value < fee + minAmount) revert InsufficientValue(fee + minAmount, msg.value);

        // The exact fee: a refund would come back to this contract, which takes none.
        uint256 amount = msg.value - fee;
        (index, ) = INBOX.requestOperation{value: fee}(L2_BRIDGE, L2_GAS_LIMIT, 0, _l2Call(recipient, amount));
        emit Deposited(index, msg.sender, recipient, amount);
    }

    function _l2Call(address recipient, uint256 amount) private pure returns (bytes memory) {
        return abi.encodeWithSignature("finalizeDeposit(address,uint256)", recipient, amount);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @title Example: the L2 half of `DepositBridge`
/// @notice Each deposit becomes a balance of this token. Minting calls no one, so no recipient can make a deposit fail.
contract L2DepositBridge is ERC20("Bridged Ether", "bETH") {
    // The inbox adds this to the address of a contract that requests an operation.
    uint160 private constant ALIAS_OFFSET = uint160(0x1111000000000000000000000000000000001111);

    address private immutable L1_BRIDGE_ALIAS;

    /// @notice Only an operation of the bridge on L1 may credit a deposit.
    error NotTheL1Bridge(address caller);

    /// @param l1Bridge The `DepositBridge`, under its own address on L1.
    constructor(address l1Bridge) {
        unchecked {
            L1_BRIDGE_ALIAS = address(uint160(l1Bridge) + ALIAS_OFFSET);
        }
    }

    /// @notice Credits ether that was locked on L1.
    function finalizeDeposit(address recipient, uint256 amount) external {
        if (msg.sender != L1_BRIDGE_ALIAS) revert NotTheL1Bridge(msg.sender);
        _mint(recipient, amount);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IMessenger} from "../../contracts/interfaces/IMessenger.sol";

/// @notice Stands in for a native bridge, which takes a fee and options.
contract PaidMessenger is IMessenger {
    event Paid(uint256 value, bytes bridgeOptions);

    function sendMessage(uint256, address, bytes calldata, bytes calldata bridgeOptions) external payable {
        emit Paid(msg.value, bridgeOptions);
    }
}

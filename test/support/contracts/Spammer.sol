// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IPriorityInbox} from "../../../contracts/interfaces/IPriorityInbox.sol";

/// @notice Makes many requests in one transaction.
contract Spammer {
    uint64 private constant GAS_LIMIT = 100_000;

    function spam(IPriorityInbox inbox, uint256 count, address target, bytes calldata data) external payable {
        for (uint256 i = 0; i < count; ++i) {
            inbox.requestOperation{value: inbox.quote(GAS_LIMIT, data.length)}(target, GAS_LIMIT, 0, data);
        }
    }
}

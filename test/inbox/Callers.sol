// SPDX-License-Identifier: MIT
/* solhint-disable one-contract-per-file */
pragma solidity ^0.8.28;

import {IPriorityInbox} from "../../contracts/interfaces/IPriorityInbox.sol";

/// @notice Makes a request from its constructor, and more on demand. Once deployed, it takes no refund.
contract ConstructingCaller {
    IPriorityInbox private immutable INBOX;

    constructor(IPriorityInbox inbox) payable {
        INBOX = inbox;
        request();
    }

    function request() public payable {
        INBOX.requestOperation{value: msg.value}(address(0), 0, 0, "");
    }
}

/// @notice Spends its refund on a second request.
contract ReenteringCaller {
    IPriorityInbox private immutable INBOX;

    constructor(IPriorityInbox inbox) {
        INBOX = inbox;
    }

    receive() external payable {
        INBOX.requestOperation{value: INBOX.quote(0, 0)}(address(0), 0, 0, "");
    }

    function request() external payable {
        INBOX.requestOperation{value: msg.value}(address(0), 0, 0, "");
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {StandInBuffer} from "../../../contracts/testing/StandIns.sol";

/// @notice A stand-in buffer that names its pusher on L1.
contract PushedBuffer is StandInBuffer {
    address public aliasedPusher;

    constructor(address aliasedPusher_) {
        aliasedPusher = aliasedPusher_;
    }
}

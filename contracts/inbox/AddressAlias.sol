// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {EIP7702Utils} from "@openzeppelin/contracts/account/utils/EIP7702Utils.sol";

/// @title The address under which an L1 caller acts on L2
/// @notice The same address may hold other code on L2, so a contract's address is shifted, as in zkSync Era.
library AddressAlias {
    uint160 private constant OFFSET = uint160(0x1111000000000000000000000000000000001111);

    /// @dev An account keeps its address, with an EIP-7702 delegation too: one key controls it on both layers.
    /// Having no code proves nothing, since a contract has none while its constructor runs.
    function ofCaller() internal view returns (address) {
        // solhint-disable-next-line avoid-tx-origin
        if (msg.sender == tx.origin || EIP7702Utils.fetchDelegate(msg.sender) != address(0)) return msg.sender;
        unchecked {
            return address(uint160(msg.sender) + OFFSET);
        }
    }
}

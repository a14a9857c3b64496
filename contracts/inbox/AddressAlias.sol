// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {EIP7702Utils} from "@openzeppelin/contracts/account/utils/EIP7702Utils.sol";

/// @title The address under which an L1 caller acts on L2
/// @notice The same address may hold other code on L2, so a contract's address is shifted, as in zkSync Era.
library AddressAlias {
    uint160 private constant OFFSET = uint160(0x1111000000000000000000000000000000001111);
    uint256 private constant DELEGATION_LENGTH = 23;

    /// @dev An account keeps its address, with an EIP-7702 delegation too: one key controls it on both layers.
    /// Having no code proves nothing, since a contract has none while its constructor runs.
    function ofCaller() internal view returns (address) {
        // solhint-disable-next-line avoid-tx-origin
        if (msg.sender == tx.origin || _isDelegated(msg.sender)) return msg.sender;
        return applyTo(msg.sender);
    }

    /// @dev The L2 address of an L1 contract.
    function applyTo(address l1Contract) internal pure returns (address) {
        unchecked {
            return address(uint160(l1Contract) + OFFSET);
        }
    }

    /// @dev The length comes first, to spare a contract the copying of all its code.
    function _isDelegated(address account) private view returns (bool) {
        return account.code.length == DELEGATION_LENGTH && EIP7702Utils.fetchDelegate(account) != address(0);
    }
}

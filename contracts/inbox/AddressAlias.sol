// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title The address under which an L1 caller acts on L2
/// @notice The same address may hold other code on L2, so a contract's address is shifted, as in zkSync Era.
library AddressAlias {
    uint160 private constant OFFSET = uint160(0x1111000000000000000000000000000000001111);
    /// @dev Starts the code of an account with an EIP-7702 delegation. EIP-3541 lets no contract start with it.
    uint256 private constant DELEGATION_PREFIX = 0xef0100;

    /// @dev An account keeps its address, with an EIP-7702 delegation too: one key controls it on both layers.
    /// Having no code proves nothing, since a contract has none while its constructor runs.
    function ofCaller() internal view returns (address) {
        // solhint-disable-next-line avoid-tx-origin
        if (msg.sender == tx.origin || _isDelegated(msg.sender)) return msg.sender;
        unchecked {
            return address(uint160(msg.sender) + OFFSET);
        }
    }

    /// @dev Reads three bytes, where `account.code` would copy all of a contract's code.
    function _isDelegated(address account) private view returns (bool) {
        uint256 prefix;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            extcodecopy(account, 0x00, 0, 3)
            prefix := shr(232, mload(0x00))
        }
        return prefix == DELEGATION_PREFIX;
    }
}

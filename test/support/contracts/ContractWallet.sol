// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @notice Stands in for a multisig: it makes any call that its deployer asks for.
contract ContractWallet {
    address private immutable OWNER = msg.sender;

    error NotOwner(address caller);

    receive() external payable {}

    function execute(address to, uint256 value, bytes calldata data) external payable returns (bytes memory) {
        if (msg.sender != OWNER) revert NotOwner(msg.sender);
        return Address.functionCallWithValue(to, data, value);
    }
}

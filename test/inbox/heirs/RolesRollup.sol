// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {AccessControlUpgradeable} from "@openzeppelin/contracts-upgradeable/access/AccessControlUpgradeable.sol";

/// @notice A rollup before the inbox, with OpenZeppelin's plain roles: its deployer is an admin and an executor.
contract RolesRollup is AccessControlUpgradeable {
    function grantAll() external {
        _grantRole(DEFAULT_ADMIN_ROLE, msg.sender);
        _grantRole(keccak256("EXECUTOR_ROLE"), msg.sender);
    }
}

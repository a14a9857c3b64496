// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {AccessControlUpgradeable} from "@openzeppelin/contracts-upgradeable/access/AccessControlUpgradeable.sol";
import {
    AccessControlDefaultAdminRulesUpgradeable
} from "@openzeppelin/contracts-upgradeable/access/extensions/AccessControlDefaultAdminRulesUpgradeable.sol";
import {IAccessControl} from "@openzeppelin/contracts/access/IAccessControl.sol";

/// @title Roles with one admin, whatever the proxy was before
/// @notice A proxy that used `AccessControlUpgradeable` still lists its earlier admins, in the same storage. They can
/// be neither found nor revoked, so the role counts only for `defaultAdmin()`.
abstract contract SingleAdmin is AccessControlDefaultAdminRulesUpgradeable {
    /// @inheritdoc IAccessControl
    function hasRole(bytes32 role, address account)
        public
        view
        virtual
        override(AccessControlUpgradeable, IAccessControl)
        returns (bool)
    {
        if (role == DEFAULT_ADMIN_ROLE && account != defaultAdmin()) return false;
        return super.hasRole(role, account);
    }

    /// @dev The list is cleared first: once the admin is unset, `hasRole` hides it, and nothing would be logged.
    function _revokeRole(bytes32 role, address account) internal virtual override returns (bool revoked) {
        revoked = AccessControlUpgradeable._revokeRole(role, account);
        super._revokeRole(role, account);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC1967Utils} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Utils.sol";
import {UUPSUpgradeable} from "@openzeppelin/contracts/proxy/utils/UUPSUpgradeable.sol";
import {IBatchVerifier} from "./interfaces/IBatchVerifier.sol";
import {Commitment} from "./libraries/PriorityTree.sol";
import {PriorityInboxUpgradeable} from "./PriorityInboxUpgradeable.sol";

/// @title A rollup's L1 priority queue, to deploy as it is behind an ERC-1967 proxy
/// @notice It is `PriorityInbox`, and its admin can upgrade it.
contract PriorityInboxImplementation is PriorityInboxUpgradeable, UUPSUpgradeable {
    /// @notice The proxy is a transparent one, so only its own admin upgrades it.
    error ProxyHasAdmin(address proxyAdmin);

    /// @dev Both values are part of this code, and go into each operation's hash.
    constructor(uint256 l2ChainId_, uint32 expiryPeriod) PriorityInboxUpgradeable(l2ChainId_, expiryPeriod) {
        _disableInitializers();
    }

    /// @notice Starts the inbox. Call it in the transaction that creates the proxy, or anyone could do it first.
    /// @param admin It also upgrades the proxy.
    /// @param executor The first holder of the executor role.
    /// @param verifier_ Zero to trust the executor.
    /// @param lastBatch_ The last batch that the rollup has executed.
    /// @param commitment The tree to go on from. To start at index `n` with no leaves: `(n, 0, n, [])`.
    function initialize(
        address admin,
        address executor,
        IBatchVerifier verifier_,
        uint64 lastBatch_,
        Commitment calldata commitment
    ) external initializer {
        __PriorityInbox_init(admin, executor, verifier_, lastBatch_, commitment);
    }

    /// @dev Behind a transparent proxy, this would give the inbox's admin a way around that proxy's owner.
    function _authorizeUpgrade(address) internal view override onlyRole(DEFAULT_ADMIN_ROLE) {
        address proxyAdmin = ERC1967Utils.getAdmin();
        if (proxyAdmin != address(0)) revert ProxyHasAdmin(proxyAdmin);
    }
}

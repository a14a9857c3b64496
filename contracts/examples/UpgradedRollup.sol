// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IBatchVerifier} from "../interfaces/IBatchVerifier.sol";
import {Commitment} from "../libraries/PriorityTree.sol";
import {PriorityInboxUpgradeable} from "../PriorityInboxUpgradeable.sol";
import {LegacyQueueStorage} from "./LegacyQueueStorage.sol";

/// @title Example: `LegacyRollup` after its upgrade to the tree
/// @notice No operation is copied. The tree starts at the old queue's tail, and the head walks through the old queue
/// into it.
contract UpgradedRollup is LegacyQueueStorage, PriorityInboxUpgradeable {
    constructor(uint256 l2ChainId_, uint32 expiryPeriod) PriorityInboxUpgradeable(l2ChainId_, expiryPeriod) {
        _disableInitializers();
    }

    /// @notice Starts the tree. The old operator becomes the executor.
    /// @dev Pass this call to `ProxyAdmin.upgradeAndCall`: after an upgrade without it, anyone could make it.
    function upgradeToTree(address admin, IBatchVerifier verifier_) external reinitializer(2) {
        Commitment memory empty = Commitment({
            startIndex: _tail,
            treeSize: 0,
            firstUnexecuted: _head,
            peaks: new bytes32[](0)
        });
        __PriorityInbox_init(admin, _operator, verifier_, _executedBatches, empty);
    }

    function _legacyOperationHash(uint256 index) internal view override returns (bytes32) {
        return _queue[index].hash;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IBatchVerifier} from "./interfaces/IBatchVerifier.sol";
import {Commitment} from "./libraries/PriorityTree.sol";
import {PriorityInboxUpgradeable} from "./PriorityInboxUpgradeable.sol";

/// @notice What an inbox is deployed with. For a new chain, `lastBatch` and `commitment` are zero and empty.
/// @param verifier Zero to trust the executor.
/// @param expiryPeriod Seconds from a request to its `expirationTimestamp`.
/// @param lastBatch The last batch that the rollup has executed.
/// @param commitment The tree to go on from. To start at index `n` with no leaves: `(n, 0, n, [])`.
struct InboxConfig {
    uint256 l2ChainId;
    address admin;
    address executor;
    IBatchVerifier verifier;
    uint32 expiryPeriod;
    uint64 lastBatch;
    Commitment commitment;
}

/// @title A rollup's L1 priority queue, to deploy as it is
/// @notice Anyone requests operations, and the executor takes them in order, in batches. It cannot be upgraded.
contract PriorityInbox is PriorityInboxUpgradeable {
    constructor(InboxConfig memory config) PriorityInboxUpgradeable(config.l2ChainId, config.expiryPeriod) initializer {
        __PriorityInbox_init(config.admin, config.executor, config.verifier, config.lastBatch, config.commitment);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BatchExecution} from "./inbox/BatchExecution.sol";
import {Namespace} from "./inbox/Namespace.sol";
import {OperationRequests} from "./inbox/OperationRequests.sol";
import {Status} from "./inbox/Status.sol";
import {IBatchVerifier} from "./interfaces/IBatchVerifier.sol";
import {Commitment, PriorityTree} from "./libraries/PriorityTree.sol";

/// @notice What an inbox started from. It never changes.
/// @param expiryPeriod Seconds from a request to its `expirationTimestamp`.
struct Origin {
    uint256 l2ChainId;
    uint64 deploymentBlock;
    uint64 expiryPeriod;
    uint64 lastBatch;
    Commitment commitment;
}

/// @title A rollup's L1 priority queue without the Gateway, to inherit behind a proxy
/// @notice All its storage is in ERC-7201 namespaces, so it fits beside any existing layout. You may override
/// `quote`, `_beforeRequest`, `_afterBatch`, `_afterCommitmentSet` and `_legacyOperationHash`.
abstract contract PriorityInboxBase is OperationRequests {
    using PriorityTree for PriorityTree.Tree;

    /// @dev A lasting copy, since imported peaks leave the tree's ring.
    /// @custom:storage-location erc7201:priority-tree.storage.PriorityInbox
    struct PriorityInboxStorage {
        uint64 lastBatch;
        Commitment commitment;
    }

    // Leaves room for more batches than any chain can pay for.
    uint256 private constant MAX_IMPORTED_BATCH = 2 ** 63;
    bytes32 private constant INBOX_SLOT = 0x1ae9ecebfd34bea22c8037910c6a250010570d4fea5293070f8a3fff2825c400;

    /// @notice So high a last batch could leave no numbers for later ones.
    error LastBatchTooHigh(uint256 lastBatch, uint256 limit);

    /// @dev Both values are part of the implementation's code, and go into each operation's hash. Give every later
    /// implementation the same ones.
    constructor(uint256 l2ChainId_, uint32 expiryPeriod) BatchExecution(l2ChainId_) OperationRequests(expiryPeriod) {}

    /// @notice What this inbox started from.
    function origin() external view returns (Origin memory) {
        PriorityInboxStorage storage $ = _inbox();
        return Origin(l2ChainId(), uint64(deploymentBlock()), EXPIRY_PERIOD, $.lastBatch, $.commitment);
    }

    /// @notice The number of leaves that the tree started with. They have no logs here.
    function importedSize() external view returns (uint256) {
        return _tree().importedSize();
    }

    /// @notice The hash of an operation before `startIndex`, executed or not. Reverts if there is no legacy queue.
    function legacyOperationHash(uint256 index) external view returns (bytes32) {
        if (index >= startIndex()) revert NoLegacyOperation(index);
        return _legacyOperationHash(index);
    }

    /// @notice The counters, the root and where the chain settles.
    function status() public view virtual returns (Status memory current) {
        _fillStatus(current);
    }

    /// @dev `commitment.firstUnexecuted` may lie before `commitment.startIndex` only with a legacy queue.
    // solhint-disable-next-line func-name-mixedcase
    function __PriorityInbox_init(
        address admin,
        address executor,
        IBatchVerifier verifier_,
        uint64 lastBatch_,
        Commitment memory commitment
    ) internal onlyInitializing {
        if (lastBatch_ > MAX_IMPORTED_BATCH) revert LastBatchTooHigh(lastBatch_, MAX_IMPORTED_BATCH);
        // Reverts without a legacy queue, where the head could never move.
        if (commitment.firstUnexecuted < commitment.startIndex) _legacyOperationHash(commitment.firstUnexecuted);

        __BatchExecution_init(admin, executor, verifier_);
        __OperationRequests_init();
        _tree().init(commitment);
        _startSettling(commitment.firstUnexecuted, lastBatch_);
        _inbox().lastBatch = lastBatch_;
        _inbox().commitment = commitment;
    }

    function _inbox() private pure returns (PriorityInboxStorage storage $) {
        bytes32 slot = Namespace.locate(INBOX_SLOT);
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := slot
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BatchExecution} from "../inbox/BatchExecution.sol";
import {IBatchVerifier} from "../interfaces/IBatchVerifier.sol";
import {Commitment, PriorityTree} from "../libraries/PriorityTree.sol";
import {Link, LinkedInbox, Status} from "./LinkedInbox.sol";
import {Entry, Exit, Messages} from "./Messages.sol";

/// @notice What a Gateway's inbox is deployed with. The tree and the counters come with the first entry.
/// @param verifier Zero to trust the executor.
/// @param link L1's chain id and inbox, which never change, and the messenger on the Gateway.
struct GatewayConfig {
    uint256 l2ChainId;
    address admin;
    address executor;
    IBatchVerifier verifier;
    Link link;
}

/// @notice How an epoch ended on this Gateway. Only `sentBlock` changes once it is closed.
/// @param arrived Whether the epoch was ever open here. If not, the counters are zero.
/// @param sentBlock The newest block in which the record was sent, or zero.
struct Record {
    bool closed;
    bool arrived;
    uint64 firstUnexecuted;
    uint64 lastBatch;
    uint64 sentBlock;
}

/// @title Executes one rollup's batches while it settles on a Gateway
/// @notice It takes no requests. It learns the tree from the peaks that L1 sends.
contract GatewayInbox is LinkedInbox {
    using PriorityTree for PriorityTree.Tree;

    /// @dev Zero unless it is `known`.
    struct BatchCommitment {
        bool known;
        bytes32 value;
    }

    /// @dev `epoch` is the newest that was opened. This contract settles exactly while that one is not closed.
    /// `newestLeft` is the highest epoch given to `leave`. All before it count as closed, with or without a record.
    /// @custom:storage-location erc7201:priority-tree.storage.GatewayInbox
    struct GatewayInboxStorage {
        uint64 epoch;
        uint64 newestLeft;
        mapping(uint64 epoch => Record) records;
        mapping(uint64 epoch => BatchCommitment) commitments;
    }

    // Every node lasts, so that a new checkpoint outdates no proof.
    uint256 private constant WINDOW = 1;
    bytes32 private constant GATEWAY_SLOT = 0x00236b8cc1be4034fabf6489e144f9e724489bc857c3d19c2589fe2171ebe800;

    /// @notice Proofs against this size pass from now on.
    event Arrived(uint256 indexed epoch, uint256 treeSize);
    /// @notice The epoch is closed for good.
    event EpochClosed(uint256 indexed epoch, bool arrived, uint256 firstUnexecuted, uint256 lastBatch);

    /// @notice Epochs count from 1.
    error ZeroEpoch();
    /// @notice The epoch is closed already. Call `resend` to send its record again.
    error EpochAlreadyClosed(uint256 epoch);
    /// @notice The epoch has no record yet. Call `leave` first.
    error EpochNotClosed(uint256 epoch);
    /// @notice The messenger cannot change while an epoch is open. Call `leave` first.
    error EpochOpen(uint256 epoch);
    /// @notice The entry is of a tree other than the one that arrived before.
    error WrongStartIndex(uint256 expected, uint256 actual);

    constructor(GatewayConfig memory config) BatchExecution(config.l2ChainId) initializer {
        __BatchExecution_init(config.admin, config.executor, config.verifier);
        _setLink(config.link);
    }

    /// @notice Replaces the messenger, between two epochs.
    function setMessenger(address messenger) external onlyRole(DEFAULT_ADMIN_ROLE) {
        if (_isSettling()) revert EpochOpen(_gateway().epoch);
        _setLink(Link(_link().chainId, _link().inbox, messenger));
    }

    /// @notice Closes an epoch for good, and sends its record to L1. Closing one that never arrived undoes the entry.
    /// All earlier epochs end with it: L1 has left them, if only by force, and may resume on this record.
    /// @param epoch The epoch in L1's `status`.
    /// @param bridgeOptions Passed to the messenger, with the value of the call.
    function leave(uint64 epoch, bytes calldata bridgeOptions) external payable onlyRole(DEFAULT_ADMIN_ROLE) {
        if (epoch == 0) revert ZeroEpoch();
        GatewayInboxStorage storage $ = _gateway();
        if ($.records[epoch].closed) revert EpochAlreadyClosed(epoch);
        if (epoch > $.newestLeft) $.newestLeft = epoch;
        _closeOpenBefore(epoch);
        _close(epoch);
        _sendRecord(epoch, bridgeOptions);
    }

    /// @notice Sends the record of a closed epoch again.
    /// @param epoch The epoch in L1's `status`.
    /// @param bridgeOptions Passed to the messenger, with the value of the call.
    function resend(uint64 epoch, bytes calldata bridgeOptions) external payable {
        if (!_isClosed(epoch)) revert EpochNotClosed(epoch);
        _sendRecord(epoch, bridgeOptions);
    }

    /// @notice The record of an epoch. All zero until it is closed.
    function recordOf(uint64 epoch) external view returns (Record memory) {
        Record memory record = _gateway().records[epoch];
        record.closed = _isClosed(epoch);
        return record;
    }

    /// @notice The commitment of the last batch in an epoch's record, if it was known when the epoch closed.
    function commitmentOf(uint64 epoch) external view returns (bool known, bytes32 commitment) {
        BatchCommitment storage kept = _gateway().commitments[epoch];
        return (kept.known, kept.value);
    }

    /// @notice The counters, the root and whether the chain settles here.
    function status() external view returns (Status memory current) {
        _fillStatus(current);
        current.epoch = _gateway().epoch;
        current.sentSize = uint64(_tree().size());
        current.link = _link();
    }

    function _receive(bytes memory body) internal override {
        GatewayInboxStorage storage $ = _gateway();
        (Entry memory entry, bool known, bytes32 commitment) = Messages.decodeEntry(body);
        if (entry.epoch == 0) revert ZeroEpoch();
        if (entry.epoch < $.epoch || _isClosed(entry.epoch)) {
            emit MessageIgnored(entry.epoch);
            return;
        }
        _merge(entry.commitment);
        if (entry.epoch > $.epoch) {
            _closeOpenBefore(entry.epoch);
            $.epoch = entry.epoch;
            _takeOver(entry.epoch, entry.commitment.firstUnexecuted, entry.lastBatch);
            if (known) _setLastBatchCommitment(commitment);
            else _forgetLastBatchCommitment();
        }
        emit Arrived(entry.epoch, entry.commitment.treeSize);
    }

    function _merge(Commitment memory commitment) private {
        if (_gateway().epoch == 0) {
            _tree().init(commitment, WINDOW);
        } else {
            if (commitment.startIndex != startIndex()) revert WrongStartIndex(startIndex(), commitment.startIndex);
            _tree().merge(commitment.treeSize, commitment.peaks);
        }
    }

    /// @dev An earlier epoch is still open here only if L1 left it by force.
    function _closeOpenBefore(uint64 epoch) private {
        if (_isSettling() && _gateway().epoch < epoch) _close(_gateway().epoch);
    }

    function _close(uint64 epoch) private {
        Record storage record = _gateway().records[epoch];
        record.closed = true;
        // An older epoch that was opened was closed when the next one arrived, so only the newest can be open.
        if (epoch == _gateway().epoch) {
            _stopSettling();
            record.arrived = true;
            record.firstUnexecuted = uint64(firstUnexecuted());
            record.lastBatch = uint64(lastBatch());
            _gateway().commitments[epoch] = BatchCommitment(hasLastBatchCommitment(), lastBatchCommitment());
        }
        emit EpochClosed(epoch, record.arrived, record.firstUnexecuted, record.lastBatch);
    }

    function _sendRecord(uint64 epoch, bytes calldata bridgeOptions) private {
        Record storage record = _gateway().records[epoch];
        record.sentBlock = uint64(block.number);
        Exit memory exit = Exit(epoch, record.arrived, record.firstUnexecuted, record.lastBatch);
        BatchCommitment storage commitment = _gateway().commitments[epoch];
        _send(Messages.encode(exit, commitment.known, commitment.value), bridgeOptions);
    }

    function _isClosed(uint64 epoch) private view returns (bool) {
        return _gateway().records[epoch].closed || (epoch != 0 && epoch < _gateway().newestLeft);
    }

    function _gateway() private pure returns (GatewayInboxStorage storage $) {
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := GATEWAY_SLOT
        }
    }
}

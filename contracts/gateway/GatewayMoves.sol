// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Namespace} from "../inbox/Namespace.sol";
import {Commitment, PriorityTree} from "../libraries/PriorityTree.sol";
import {Link, LinkedInbox, Status} from "./LinkedInbox.sol";
import {Entry, Exit, Messages} from "./Messages.sol";

/// @title L1's side of moving to a Gateway and back
/// @notice Each stay on a Gateway is an epoch. Epochs count up over all the Gateways that a chain ever uses, so a
/// message of one stay means nothing in another.
abstract contract GatewayMoves is LinkedInbox {
    using PriorityTree for PriorityTree.Tree;

    /// @dev While L1 settles, `forcedResumeAt` and `record` are zero. While it is away, `record.epoch` is zero or
    /// `epoch`, and the link, the head and `lastBatch` stand still. `commitment` is zero unless it came with
    /// `record`.
    /// @custom:storage-location erc7201:priority-tree.storage.GatewayMoves
    struct GatewayMovesStorage {
        uint64 epoch;
        uint64 sentSize;
        uint64 lastSentBlock;
        uint64 forcedResumeAt;
        Exit record;
        bool commitmentReturned;
        bytes32 commitment;
    }

    /// @notice The time between announcing a forced resume and making it.
    uint256 public constant FORCED_RESUME_DELAY = 7 days;

    // More than a Gateway executes in a century at one a second, and too few to use up the numbers.
    uint256 private constant MAX_BATCHES_AWAY = 2 ** 32;
    bytes32 private constant MOVES_SLOT = 0xc89714ee3b8eff89bf7828d47d6e0cef0d7a606f90bce144f304394ac2f34200;

    /// @notice L1 stopped executing at these counters.
    event Entered(uint256 indexed epoch, uint256 firstUnexecuted, uint256 lastBatch);
    /// @notice The peaks of this size were sent, by `enter` or `checkpoint`.
    event CheckpointSent(uint256 indexed epoch, uint256 treeSize);
    /// @notice The Gateway's record came back. These are the counters that `resume` would set.
    event RecordReturned(uint256 indexed epoch, bool arrived, uint256 firstUnexecuted, uint256 lastBatch);
    /// @notice The admin threw away the record that came back.
    event RecordDiscarded(uint256 indexed epoch);
    /// @notice From this time on, the admin may resume without a record.
    event ForcedResumeAnnounced(uint256 indexed epoch, uint256 readyAt);
    /// @notice The announcement was withdrawn.
    event ForcedResumeCancelled(uint256 indexed epoch);
    /// @notice L1 resumed at counters that the admin stated.
    event ResumeForced(uint256 indexed epoch);

    /// @notice Call `setLink` first.
    error NoLink();
    /// @notice L1 settles, so there is no stay on a Gateway to act on.
    error NotAway();
    /// @notice A Gateway cannot read the legacy queue. Execute it up to `startIndex` first.
    error LegacyQueueNotDrained(uint256 firstUnexecuted, uint256 startIndex);
    /// @notice The record of this epoch has not come back. Call `leave` on the Gateway, and wait for its message.
    error NoRecord(uint256 epoch);
    /// @notice The head must lie between L1's own and the last operation sent to the Gateway.
    error ReturnedHeadOutOfRange(uint256 firstUnexecuted, uint256 lowest, uint256 highest);
    /// @notice The last batch may not lie before L1's own.
    error ReturnedBatchTooLow(uint256 lastBatch, uint256 lowest);
    /// @notice No Gateway can have executed so many batches in one epoch.
    error ReturnedBatchTooHigh(uint256 lastBatch, uint256 highest);
    /// @notice Call `announceForcedResume` first.
    error ForcedResumeNotAnnounced();
    /// @notice The delay has not passed.
    error ForcedResumeTooEarly(uint256 readyAt, uint256 timestamp);

    /// @notice Names the Gateway of the next `enter`. Only while L1 settles: an epoch is closed where it was sent.
    function setLink(Link calldata link) external onlyRole(DEFAULT_ADMIN_ROLE) {
        _requireSettling();
        _setLink(link);
    }

    /// @notice Stops executing on L1, starts an epoch, and sends the tree's commitment to the Gateway.
    /// @param bridgeOptions Passed to the messenger, with the value of the call.
    function enter(bytes calldata bridgeOptions) external payable onlyRole(DEFAULT_ADMIN_ROLE) {
        _requireSettling();
        if (_link().messenger == address(0)) revert NoLink();
        uint256 head = firstUnexecuted();
        if (head < startIndex()) revert LegacyQueueNotDrained(head, startIndex());

        _stopSettling();
        emit Entered(++_moves().epoch, head, lastBatch());
        _sendEntry(bridgeOptions);
    }

    /// @notice Sends the entry again with today's peaks, so that the Gateway can execute newer operations.
    /// @param bridgeOptions Passed to the messenger, with the value of the call.
    function checkpoint(bytes calldata bridgeOptions) external payable {
        _requireAway();
        _sendEntry(bridgeOptions);
    }

    /// @notice Accepts the record that came back, and executes on L1 again. First compare `returnedRecord` and
    /// `returnedCommitment` with the Gateway's `recordOf` and `commitmentOf`: no message can change them in between.
    function resume() external onlyRole(DEFAULT_ADMIN_ROLE) {
        _requireRecord();
        _resume(_moves().record.firstUnexecuted, _moves().record.lastBatch);
    }

    /// @notice Throws away a record that a dishonest messenger made up, so that the true one can be delivered.
    function discardRecord() external onlyRole(DEFAULT_ADMIN_ROLE) {
        _requireRecord();
        _deleteRecord();
        emit RecordDiscarded(_moves().epoch);
    }

    /// @notice Starts the delay before `forceResume`, or starts it anew.
    function announceForcedResume() external onlyRole(DEFAULT_ADMIN_ROLE) {
        _requireAway();
        GatewayMovesStorage storage $ = _moves();
        $.forcedResumeAt = uint64(block.timestamp + FORCED_RESUME_DELAY);
        emit ForcedResumeAnnounced($.epoch, $.forcedResumeAt);
    }

    /// @notice Withdraws the announcement.
    function cancelForcedResume() external onlyRole(DEFAULT_ADMIN_ROLE) {
        _requireAnnouncement();
        _moves().forcedResumeAt = 0;
        emit ForcedResumeCancelled(_moves().epoch);
    }

    /// @notice Resumes without a record, for when the Gateway is dead. L1 cannot tell whether the counters are true:
    /// too low and operations run twice, too high and they are skipped. If the Gateway executed a batch, the last
    /// commitment is unknown afterwards: see `setLastBatchCommitment`.
    /// @param firstUnexecuted_ The Gateway's last head.
    /// @param lastBatch_ The Gateway's last batch.
    function forceResume(uint64 firstUnexecuted_, uint64 lastBatch_) external onlyRole(DEFAULT_ADMIN_ROLE) {
        uint256 readyAt = _requireAnnouncement();
        if (block.timestamp < readyAt) revert ForcedResumeTooEarly(readyAt, block.timestamp);
        _requirePossible(firstUnexecuted_, lastBatch_);
        emit ResumeForced(_moves().epoch);
        // A record that the admin passes over must not supply the commitment.
        _deleteRecord();
        _resume(firstUnexecuted_, lastBatch_);
    }

    /// @notice The record that awaits `resume`, with L1's own counters if the entry never arrived. Zero if none does.
    function returnedRecord() external view returns (Exit memory) {
        return _moves().record;
    }

    /// @notice The last batch's commitment, if one came back with `returnedRecord`.
    function returnedCommitment() external view returns (bool known, bytes32 commitment) {
        return (_moves().commitmentReturned, _moves().commitment);
    }

    /// @notice The time from which `forceResume` is allowed, or zero if none is announced.
    function forcedResumeAt() external view returns (uint256) {
        return _moves().forcedResumeAt;
    }

    function _receive(bytes memory body) internal override {
        GatewayMovesStorage storage $ = _moves();
        (Exit memory record, bool known, bytes32 commitment) = Messages.decodeExit(body);
        // The first record stands, so that what the admin has looked at is what `resume` accepts.
        if (_isSettling() || record.epoch != $.epoch || $.record.epoch != 0) {
            emit MessageIgnored(record.epoch);
            return;
        }
        if (record.arrived) {
            _requirePossible(record.firstUnexecuted, record.lastBatch);
            ($.commitmentReturned, $.commitment) = (known, commitment);
        } else {
            record.firstUnexecuted = uint64(firstUnexecuted());
            record.lastBatch = uint64(lastBatch());
        }
        $.record = record;
        emit RecordReturned(record.epoch, record.arrived, record.firstUnexecuted, record.lastBatch);
    }

    /// @dev Fills the fields that tell of moves.
    function _fillMoveStatus(Status memory current) internal view {
        GatewayMovesStorage storage $ = _moves();
        current.epoch = $.epoch;
        current.returned = $.record.epoch != 0;
        current.sentSize = $.sentSize;
        current.lastSentBlock = $.lastSentBlock;
        current.link = _link();
    }

    function _sendEntry(bytes calldata bridgeOptions) private {
        GatewayMovesStorage storage $ = _moves();
        Commitment memory commitment = _tree().commitment();
        $.sentSize = commitment.treeSize;
        $.lastSentBlock = uint64(block.number);
        emit CheckpointSent($.epoch, commitment.treeSize);
        Entry memory entry = Entry($.epoch, uint64(lastBatch()), commitment);
        _send(Messages.encode(entry, hasLastBatchCommitment(), lastBatchCommitment()), bridgeOptions);
    }

    function _resume(uint64 firstUnexecuted_, uint64 lastBatch_) private {
        GatewayMovesStorage storage $ = _moves();
        (bool returned, bytes32 commitment) = ($.commitmentReturned, $.commitment);
        _deleteRecord();
        $.forcedResumeAt = 0;
        // If no batch executed while the chain was away, L1 keeps its own commitment, which needs nobody's word.
        if (lastBatch_ != lastBatch()) _forgetLastBatchCommitment();
        _takeOver($.epoch, firstUnexecuted_, lastBatch_);
        if (returned && !hasLastBatchCommitment()) _setLastBatchCommitment(commitment);
    }

    function _deleteRecord() private {
        GatewayMovesStorage storage $ = _moves();
        delete $.record;
        delete $.commitmentReturned;
        delete $.commitment;
    }

    /// @dev Refuses counters that the Gateway cannot have reached in this epoch.
    function _requirePossible(uint256 head, uint256 batch) private view {
        unchecked {
            uint256 lowest = firstUnexecuted();
            uint256 highest = startIndex() + _moves().sentSize;
            if (head < lowest || head > highest) revert ReturnedHeadOutOfRange(head, lowest, highest);
            lowest = lastBatch();
            highest = lowest + MAX_BATCHES_AWAY;
            if (batch < lowest) revert ReturnedBatchTooLow(batch, lowest);
            if (batch > highest) revert ReturnedBatchTooHigh(batch, highest);
        }
    }

    function _requireAway() private view {
        if (_isSettling()) revert NotAway();
    }

    function _requireRecord() private view {
        _requireAway();
        if (_moves().record.epoch == 0) revert NoRecord(_moves().epoch);
    }

    function _requireAnnouncement() private view returns (uint256 readyAt) {
        readyAt = _moves().forcedResumeAt;
        if (readyAt == 0) revert ForcedResumeNotAnnounced();
    }

    function _moves() private pure returns (GatewayMovesStorage storage $) {
        bytes32 slot = Namespace.locate(MOVES_SLOT);
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := slot
        }
    }
}

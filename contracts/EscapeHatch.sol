// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC165Checker} from "@openzeppelin/contracts/utils/introspection/ERC165Checker.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IHatchedInbox} from "./hatch/IHatchedInbox.sol";
import {OperationProof} from "./inbox/OperationProof.sol";
import {Status} from "./inbox/Status.sol";
import {Batch, IBatchVerifier} from "./interfaces/IBatchVerifier.sol";
import {Operation} from "./interfaces/IPriorityInbox.sol";
import {IValidityVerifier} from "./interfaces/IValidityVerifier.sol";
import {Proof} from "./libraries/RangeProof.sol";

/// @notice The report of an operation that is still pending.
/// @param reportedAt The time of the report.
/// @param head The head of the queue at that time.
/// @param opensAt When the hatch can open if the head stays where it is now.
struct StandingReport {
    uint64 index;
    uint64 reportedAt;
    uint64 head;
    uint256 opensAt;
}

/// @title Lets anyone execute proven batches once the executor has left an operation waiting too long
/// @notice Make it the inbox's verifier, and give it the executor role. It has no roles and no settings to change.
///
/// The promise: a reported operation executes or the hatch can open by `report + 3 × grace`, and with `n` operations
/// ahead of it, by `report + grace + n × step` if that is sooner. From then on each call takes the quota or all that
/// is due, whoever makes it, and each grace without a call halves the quota, down to 1.
/// An executor is never opened on if it takes one operation each `step`, never pauses for `grace`, and executes each
/// reported operation in less than `3 × grace`.
///
/// It holds against the executor and the sequencer, on these conditions:
/// - The rollup's verifier is sound, takes anyone's proofs, and binds each batch to its parent.
/// - L2's data is public, and L2 can run any operation that the inbox admits, if only as failed.
/// - The inbox is settling. A move carries no report to the other layer, and stops no clock on this one.
/// - The inbox's admin, and the owner of a proxy around it, leave the hatch in place.
/// @dev Another constructor could deploy this code over any storage. So no stored value may put an opening off past
/// `report + 3 × grace`, close the hatch early, or keep the quota from falling.
contract EscapeHatch is IBatchVerifier, IValidityVerifier {
    /// @dev Read it through `_reportOf`. A report that counts is never written again.
    struct Report {
        uint64 time;
        uint64 head;
    }

    // A call with this many operations still fits in a transaction that nodes pass on, which is at most 128 KiB.
    uint256 private constant MAX_QUOTA = 3500;
    // Cheap requests buy steps, so the steps of one report end after this many graces.
    uint256 private constant MAX_GRACES = 3;
    // The most rounds of the loop in `standingReports`, each of which reads two new slots or fewer.
    uint256 private constant PAGE = 256;

    IHatchedInbox private immutable INBOX;
    IBatchVerifier private immutable VERIFIER;
    uint32 private immutable GRACE;
    uint32 private immutable STEP;
    uint16 private immutable QUOTA;

    // These four share a slot, which is all the storage that the inbox's question reads. The two indices never fall.
    uint64 private _due;
    uint64 private _reportedBelow;
    // When the hatch last executed or went from closed to open, and how often the quota had halved by then.
    uint64 private _idleSince;
    uint8 private _halvings;

    // Set only while the hatch calls the inbox. It is transient, so no constructor can leave it set.
    bool private transient _passing;

    mapping(uint256 index => Report) private _reports;
    // One bit for each index that has a report, so that `standingReports` can skip the others.
    mapping(uint256 word => uint256 bits) private _reported;

    /// @notice An operation was shown to be late while the queue's head was at `head`. Each operation that executes
    /// from here on puts `opensAt` off by one step, until `maxDelay` after the report.
    event Reported(uint256 indexed index, uint256 head, uint256 opensAt);
    /// @notice The report of `index` ran out. Anyone may execute until the head reaches `due`.
    event Opened(uint256 indexed index, uint256 due);

    /// @notice There is no code at this address on this chain.
    error NotAContract(address account);
    /// @notice Without a verifier, anyone could call operations executed once the hatch is open.
    error NoVerifier();
    /// @notice The step must be above zero and the grace above the step, or an honest executor could be opened on.
    error InvalidClock(uint256 grace, uint256 step);
    /// @notice The quota must be from 1 to `limit`.
    error InvalidQuota(uint256 quota, uint256 limit);
    /// @notice Batches are executed on the other layer now, or a move is under way.
    error NotSettling();
    /// @notice The operation has been executed.
    error NotPending(uint256 index, uint256 firstUnexecuted);
    /// @notice The operation is not late yet.
    error NotExpired(uint256 expirationTimestamp, uint256 timestamp);
    /// @notice The first report of an index stands.
    error AlreadyReported(uint256 index);
    /// @notice Call `report` first.
    error NotReported(uint256 index);
    /// @notice The executor still has time.
    error TooEarly(uint256 opensAt, uint256 timestamp);
    /// @notice Nothing is due, so only the inbox's executors may execute.
    error HatchClosed();
    /// @notice A call must go through the hatch, or take the head to `due`.
    error HatchOpen(uint256 due);
    /// @notice The inbox asks another verifier, so this hatch executes nothing.
    error NotInstalled(address verifier);
    /// @notice The batches of the call take too few operations.
    error QuotaNotMet(uint256 required, uint256 taken);

    /// @param inbox_ The inbox on this layer: L1's, or a Gateway's.
    /// @param verifier_ The rollup's own verifier, of either kind, but not another hatch: that would block this one.
    /// @param grace_ Seconds from a report to the opening, if nothing executes.
    /// @param step_ Seconds that each executed operation adds. It must fit the heaviest operation.
    /// @param quota_ The fewest operations that a call takes when the hatch opens, unless fewer are due.
    constructor(address inbox_, IBatchVerifier verifier_, uint32 grace_, uint32 step_, uint16 quota_) {
        if (inbox_.code.length == 0) revert NotAContract(inbox_);
        if (address(verifier_) == address(0)) revert NoVerifier();
        if (address(verifier_).code.length == 0) revert NotAContract(address(verifier_));
        if (step_ == 0 || grace_ <= step_) revert InvalidClock(grace_, step_);
        if (quota_ == 0 || quota_ > MAX_QUOTA) revert InvalidQuota(quota_, MAX_QUOTA);
        INBOX = IHatchedInbox(inbox_);
        VERIFIER = verifier_;
        GRACE = grace_;
        STEP = step_;
        QUOTA = quota_;
    }

    /// @notice Shows that a pending operation has expired, and starts its clock. It need not be the head: a report
    /// covers all that lies ahead of it.
    /// @param operation Its fields, as the inbox logged them.
    /// @param proof The proof of `[index, index + 1)` against a size that the inbox knows.
    function report(uint256 index, Operation calldata operation, Proof calldata proof) external {
        uint64 head = _requirePending(index).firstUnexecuted;
        if (_reportOf(index).time != 0) revert AlreadyReported(index);
        if (block.timestamp < operation.expirationTimestamp) {
            revert NotExpired(operation.expirationTimestamp, block.timestamp);
        }
        OperationProof.verify(INBOX, index, operation, proof);

        // The index of a leaf lies below the inbox's tail, which has 64 bits.
        Report memory made = Report(uint64(block.timestamp), head);
        _reports[index] = made;
        _reported[index / 256] |= 1 << (index % 256);
        _reportedBelow = uint64(Math.max(_reportedBelow, index + 1));
        emit Reported(index, head, _opensAt(made, head));
    }

    /// @notice Opens the hatch until the operation has executed, once its report has run out.
    function open(uint256 index) external {
        Status memory status = _requirePending(index);
        Report memory found = _reportOf(index);
        if (found.time == 0 || index >= status.totalOperations) revert NotReported(index);
        uint256 time = _opensAt(found, status.firstUnexecuted);
        if (block.timestamp < time) revert TooEarly(time, block.timestamp);

        // An open hatch keeps its clock, or anyone could hold the quota up by opening it again.
        if (status.firstUnexecuted >= _due) (_idleSince, _halvings) = (uint64(block.timestamp), 0);
        _due = uint64(Math.max(_due, index + 1));
        emit Opened(index, _due);
    }

    /// @notice Executes batches for anyone while the hatch is open. The inbox checks them as it does an executor's.
    /// @param batches Together they must take `currentQuota` operations, or all that are due.
    /// @param proof As for the inbox's `executeBatches`.
    function executeBatches(Batch[] calldata batches, Proof calldata proof) external {
        _admit(batches);
        _passing = true;
        INBOX.executeBatches(batches, proof);
        _passing = false;
    }

    /// @notice As `executeBatches`, where the rollup's verifier takes its proofs with the batches.
    /// @param validityProofs As for the inbox's `proveAndExecute`.
    function proveAndExecute(Batch[] calldata batches, Proof calldata proof, bytes[] calldata validityProofs) external {
        _admit(batches);
        _passing = true;
        INBOX.proveAndExecute(batches, proof, validityProofs);
        _passing = false;
    }

    /// @notice The rollup's verifier decides, but while operations are due, a call that goes round the hatch passes
    /// only if it clears them all. Otherwise an executor's empty batches could outdate strangers' proofs for ever.
    /// @dev The inbox has moved its head past the whole call by now. To learn off chain whether a batch has its
    /// proof, ask `verifier()`.
    function isProven(Batch calldata) external view returns (bool) {
        if (_isGoneRound()) return false;
        return _askVerifier();
    }

    /// @notice As `isProven`, for the inbox's `proveAndExecute`. A call that may not go round the hatch reverts, so
    /// that false always means a wrong proof.
    function verify(uint256, bytes32, Batch[] calldata, bytes calldata) external view returns (bool) {
        if (_isGoneRound()) revert HatchOpen(_due);
        return _askVerifier();
    }

    /// @notice The hatch wants validity proofs exactly if the rollup's verifier does.
    function supportsInterface(bytes4 interfaceId) external view returns (bool) {
        if (interfaceId != type(IValidityVerifier).interfaceId) return interfaceId == type(IERC165).interfaceId;
        return ERC165Checker.supportsInterface(address(VERIFIER), interfaceId);
    }

    /// @notice When `open(index)` is allowed if the head stays where it is. Zero if no report stands: there was none,
    /// or the operation has executed.
    function opensAt(uint256 index) external view returns (uint256) {
        uint256 head = INBOX.firstUnexecuted();
        Report memory found = _reportOf(index);
        return index < head || found.time == 0 ? 0 : _opensAt(found, head);
    }

    /// @notice The quota of a call that is made now. Each grace in which an open hatch executes nothing halves it,
    /// rounding down, until it is 1. It is whole again once the hatch has closed.
    /// @return operations The fewest operations that the call must take, unless fewer are due.
    /// @return halvesAt When that next halves if nothing executes. Zero if it is 1, or if nothing is due.
    function currentQuota() external view returns (uint256 operations, uint256 halvesAt) {
        if (INBOX.firstUnexecuted() >= _due) return (QUOTA, 0);
        operations = QUOTA >> _halvingsNow();
        if (operations > 1) halvesAt = block.timestamp + GRACE - ((block.timestamp - _idleSince) % GRACE);
    }

    /// @notice Whether anyone may execute now. The hatch closes by itself when the head reaches `due`.
    function isOpen() external view returns (bool) {
        Status memory status = INBOX.status();
        return status.settling && status.firstUnexecuted < _due;
    }

    /// @notice Lists the reports of pending operations by index, a page at a time, so that nobody needs old logs.
    /// @param from Zero for the first page, and then the `next` of the page before.
    /// @return page It may be empty though more follow.
    /// @return next Zero after the last page.
    function standingReports(uint256 from) external view returns (StandingReport[] memory page, uint256 next) {
        uint256 head = INBOX.firstUnexecuted();
        uint256 end = Math.min(_reportedBelow, INBOX.totalOperations());
        uint256 count = 0;
        page = new StandingReport[](PAGE);
        next = Math.max(from, head);
        for (uint256 round = 0; round < PAGE && next < end; ++round) {
            uint256 bits = _reported[next / 256] >> (next % 256);
            if (bits == 0) {
                next += 256 - (next % 256);
            } else {
                // This is the place of the lowest bit that is set.
                next += Math.log2(bits ^ (bits - 1));
                Report memory found = _reportOf(next);
                if (found.time != 0 && next < end) {
                    page[count++] = StandingReport(uint64(next), found.time, found.head, _opensAt(found, head));
                }
                ++next;
            }
        }
        if (next >= end) next = 0;
        // Solidity cannot shorten an array in memory.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(page, count)
        }
    }

    /// @notice The index below which every operation has been opened for. It never falls.
    function due() external view returns (uint256) {
        return _due;
    }

    /// @notice The inbox that this hatch serves.
    function inbox() external view returns (address) {
        return address(INBOX);
    }

    /// @notice The rollup's own verifier, which must call every batch proven, open or closed.
    function verifier() external view returns (IBatchVerifier) {
        return VERIFIER;
    }

    /// @notice Seconds from a report to the opening, if nothing executes.
    function grace() external view returns (uint32) {
        return GRACE;
    }

    /// @notice Seconds that each executed operation adds to every report that was made before it executed.
    function step() external view returns (uint32) {
        return STEP;
    }

    /// @notice The quota that the hatch opens with. See `currentQuota`.
    function quota() external view returns (uint16) {
        return QUOTA;
    }

    /// @notice The most seconds from a report to the opening, whatever executes.
    function maxDelay() public view returns (uint256) {
        return MAX_GRACES * GRACE;
    }

    /// @dev Refuses a call that may not go through the hatch, and starts the grace anew for one that may.
    function _admit(Batch[] calldata batches) private {
        // A hatch that was replaced may keep its role, and the inbox might then ask no verifier at all.
        address installed = INBOX.verifier();
        if (installed != address(this)) revert NotInstalled(installed);
        // The inbox itself refuses the call unless it is settling.
        uint256 head = INBOX.firstUnexecuted();
        if (head >= _due) revert HatchClosed();
        uint8 halvings = _halvingsNow();
        uint256 required = Math.min(QUOTA >> halvings, _due - head);
        uint256 taken = 0;
        for (uint256 i = 0; i < batches.length; ++i) taken += batches[i].operationCount;
        if (taken < required) revert QuotaNotMet(required, taken);

        (_idleSince, _halvings) = (uint64(block.timestamp), halvings);
    }

    /// @dev Whether the inbox's call came from elsewhere than this hatch, and leaves operations due.
    function _isGoneRound() private view returns (bool) {
        uint256 due_ = _due;
        // The first test only spares a hatch that has never opened the call.
        return due_ != 0 && INBOX.firstUnexecuted() < due_ && !_passing;
    }

    /// @dev Ends the call with the answer that the rollup's verifier gives to the same question.
    function _askVerifier() private view returns (bool) {
        IBatchVerifier wrapped = VERIFIER;
        // This passes the call on and the answer back, both unread, which costs each batch less than encoding them.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let buffer := mload(0x40)
            calldatacopy(buffer, 0, calldatasize())
            let succeeded := staticcall(gas(), wrapped, buffer, calldatasize(), 0, 0)
            returndatacopy(buffer, 0, returndatasize())
            if iszero(succeeded) { revert(buffer, returndatasize()) }
            return(buffer, returndatasize())
        }
    }

    /// @dev Of an open hatch, and never so many that the quota is zero. A time still to come is a constructor's.
    function _halvingsNow() private view returns (uint8) {
        uint256 most = Math.log2(QUOTA);
        if (_idleSince > block.timestamp) return uint8(most);
        return uint8(Math.min(most, _halvings + (block.timestamp - _idleSince) / GRACE));
    }

    /// @dev The head of an inbox that is not settling is stale, so nothing may be decided by it.
    function _requirePending(uint256 index) private view returns (Status memory status) {
        status = INBOX.status();
        if (!status.settling) revert NotSettling();
        if (index < status.firstUnexecuted) revert NotPending(index, status.firstUnexecuted);
    }

    /// @dev Its `time` is zero without a report. One that is unlisted or dated in the future is a constructor's: it
    /// counts for nothing, so a true one can take its place.
    function _reportOf(uint256 index) private view returns (Report memory found) {
        bool isListed = index < _reportedBelow && (_reported[index / 256] >> (index % 256)) & 1 == 1;
        if (isListed && _reports[index].time <= block.timestamp) found = _reports[index];
    }

    /// @dev The head can lie below the report's after a forced resume.
    function _opensAt(Report memory found, uint256 head) private view returns (uint256) {
        return found.time + Math.min(GRACE + Math.saturatingSub(head, found.head) * STEP, maxDelay());
    }
}

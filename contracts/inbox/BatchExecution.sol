// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Batch, IBatchVerifier} from "../interfaces/IBatchVerifier.sol";
import {IValidityVerifier} from "../interfaces/IValidityVerifier.sol";
import {PriorityTree, Proof} from "../libraries/PriorityTree.sol";
import {RangeProof} from "../libraries/RangeProof.sol";
import {Namespace} from "./Namespace.sol";
import {RollingHash} from "./RollingHash.sol";
import {SingleAdmin} from "./SingleAdmin.sol";
import {Status} from "./Status.sol";

/// @title Executes batches against the priority tree
/// @notice The same code runs on L1 and on a Gateway.
abstract contract BatchExecution is SingleAdmin {
    using PriorityTree for PriorityTree.Tree;

    /// @dev The head and `lastBatch` change by executing, which needs `settling`, or in `_startSettling`.
    /// `lastBatchCommitment` is zero unless `commitmentKnown`. `executing` is set only inside `_execute`.
    /// @custom:storage-location erc7201:priority-tree.storage.BatchExecution
    struct BatchExecutionStorage {
        IBatchVerifier verifier;
        uint64 lastBatch;
        bool settling;
        bool executing;
        bool commitmentKnown;
        uint64 deploymentBlock;
        PriorityTree.Tree tree;
        bytes32 lastBatchCommitment;
    }

    /// @notice The role that may call `executeBatches` and `proveAndExecute`.
    bytes32 public constant EXECUTOR_ROLE = keccak256("EXECUTOR_ROLE");

    // Where two fields lie in the first slot, in bits.
    uint256 private constant LAST_BATCH_SHIFT = 160;
    uint256 private constant EXECUTING_SHIFT = 232;
    bytes32 private constant EXECUTION_SLOT = 0x514bf5e57bec99137fb339e2bfd3b83957fd6d474efb7561cd070027dd4efd00;

    // Immutable, since reading it from storage would cost each request 2,100 gas.
    uint256 private immutable L2_CHAIN_ID;

    /// @notice A batch took the operations `[from, to)`.
    event BatchExecuted(
        uint256 indexed number,
        uint256 from,
        uint256 to,
        bytes32 priorityOperationsHash,
        bytes32 commitment
    );

    /// @notice The last batch's commitment came from the other layer, or the admin stated it.
    event LastBatchCommitmentSet(uint256 indexed number, bytes32 commitment);

    /// @notice The verifier changed. Zero means that the executor is trusted.
    event VerifierSet(address indexed verifier);

    /// @notice The L2 chain id may not be zero.
    error ZeroChainId();
    /// @notice An address that must be given is zero.
    error ZeroAddress();
    /// @notice There is no code at this address on this chain.
    error NotAContract(address account);
    /// @notice Batches are executed on the other layer now, or a move is under way.
    error NotSettling();
    /// @notice Batches are being executed further up in this call.
    error ExecutionUnderWay();
    /// @notice The last batch's commitment is known, so nobody may state it.
    error CommitmentAlreadyKnown(bytes32 commitment);
    /// @notice A call must hold at least one batch.
    error NoBatches();
    /// @notice Batches run in the order of their numbers, each once.
    error WrongBatchNumber(uint256 expected, uint256 actual);
    /// @notice The proof must hold one item for each operation that the batches take from the tree.
    error WrongItemCount(uint256 expected, uint256 actual);
    /// @notice The batch states a rolling hash other than that of its operations.
    error WrongRollingHash(uint256 number, bytes32 expected, bytes32 actual);
    /// @notice The verifier does not call this batch proven yet.
    error BatchNotProven(uint256 number);
    /// @notice There must be one entry of `validityProofs` for each batch.
    error WrongValidityProofCount(uint256 expected, uint256 actual);
    /// @notice No entry proves this batch, nor any after it.
    error NoValidityProof(uint256 number);
    /// @notice The verifier refuses the proof of the batches from `firstBatch` to `lastBatch`.
    error ValidityProofRefused(uint256 firstBatch, uint256 lastBatch);
    /// @notice No verifier is set, so nothing would check a validity proof.
    error NoVerifier();
    /// @notice The last batch's commitment is unknown, so no proof can start from it. The admin must state it.
    error UnknownParent();
    /// @notice No legacy queue holds this operation.
    error NoLegacyOperation(uint256 index);

    constructor(uint256 l2ChainId_) {
        if (l2ChainId_ == 0) revert ZeroChainId();
        L2_CHAIN_ID = l2ChainId_;
    }

    /// @notice Executes the next batches, and moves the head past their operations.
    /// @param batches In order, from `lastBatch() + 1`.
    /// @param proof One proof for all that they take from the tree. If that is nothing: size 0 and empty arrays.
    function executeBatches(Batch[] calldata batches, Proof calldata proof) external onlyRole(EXECUTOR_ROLE) {
        _execute(batches, proof, _noValidityProofs());
    }

    /// @notice As `executeBatches`, for a verifier that takes its proofs with the batches: an `IValidityVerifier`.
    /// @param validityProofs One entry for each batch. An entry that is not empty proves its batch and those since the
    /// last such entry, so the last entry is never empty.
    function proveAndExecute(Batch[] calldata batches, Proof calldata proof, bytes[] calldata validityProofs)
        external
        onlyRole(EXECUTOR_ROLE)
    {
        if (validityProofs.length != batches.length) {
            revert WrongValidityProofCount(batches.length, validityProofs.length);
        }
        _execute(batches, proof, validityProofs);
    }

    /// @notice Replaces the verifier.
    /// @param verifier_ An `IBatchVerifier` or an `IValidityVerifier`. Zero to trust the executor.
    function setVerifier(IBatchVerifier verifier_) external onlyRole(DEFAULT_ADMIN_ROLE) {
        _setVerifier(verifier_);
    }

    /// @notice States the last batch's commitment while it is unknown. For a new chain, that is its genesis.
    /// @param number The last batch, so that a call which was signed long ago cannot speak for another.
    /// @param commitment Its commitment. Nothing checks it, and it cannot be stated twice.
    function setLastBatchCommitment(uint256 number, bytes32 commitment) external onlyRole(DEFAULT_ADMIN_ROLE) {
        _requireSettling();
        if (hasLastBatchCommitment()) revert CommitmentAlreadyKnown(lastBatchCommitment());
        if (number != lastBatch()) revert WrongBatchNumber(lastBatch(), number);
        _setLastBatchCommitment(commitment);
    }

    /// @notice The contract that must call each batch proven, or zero.
    function verifier() external view returns (IBatchVerifier) {
        return _execution().verifier;
    }

    /// @notice The root that the tree had at a known size.
    function rootAt(uint256 treeSize) external view returns (bytes32) {
        return _tree().rootAt(treeSize);
    }

    /// @notice The peaks that the tree had at a known size, highest first.
    function peaksAt(uint256 treeSize) external view returns (bytes32[] memory) {
        return _tree().peaksAt(treeSize);
    }

    /// @notice Whether a proof against this size can be checked now.
    function isKnownSize(uint256 treeSize) external view returns (bool) {
        return _tree().isKnownSize(treeSize);
    }

    /// @notice The chain whose operations these are.
    function l2ChainId() public view returns (uint256) {
        return L2_CHAIN_ID;
    }

    /// @notice The block of initialisation: the first that can hold a log.
    function deploymentBlock() public view returns (uint256) {
        return _execution().deploymentBlock;
    }

    /// @notice The index of the tree's first leaf.
    function startIndex() public view returns (uint256) {
        return _tree().startIndex();
    }

    /// @notice The index of the next request. On a Gateway, of the first operation that has not arrived.
    function totalOperations() public view returns (uint256) {
        return _tree().totalOperations();
    }

    /// @notice The head of the queue. It stands still while the other layer settles.
    function firstUnexecuted() public view returns (uint256) {
        return _tree().firstUnexecuted();
    }

    /// @notice The number of the last executed batch. It stands still while the other layer settles.
    function lastBatch() public view returns (uint256) {
        return _execution().lastBatch;
    }

    /// @notice The `commitment` of the last executed batch, or zero if it is unknown. While `isProven` is asked
    /// about a batch, it is that of the batch before. It stands still while the other layer settles.
    function lastBatchCommitment() public view returns (bytes32) {
        return _execution().lastBatchCommitment;
    }

    /// @notice False from initialisation, a forced resume or a message without a commitment, until a batch executes
    /// or the admin states it.
    function hasLastBatchCommitment() public view returns (bool) {
        return _execution().commitmentKnown;
    }

    /// @notice The root over all leaves, executed or not. Zero for an empty tree.
    function root() public view returns (bytes32) {
        return _tree().root();
    }

    // solhint-disable-next-line func-name-mixedcase
    function __BatchExecution_init(address admin, address executor, IBatchVerifier verifier_)
        internal
        onlyInitializing
    {
        if (executor == address(0)) revert ZeroAddress();
        __AccessControlDefaultAdminRules_init(0, admin);
        _grantRole(EXECUTOR_ROLE, executor);
        _setVerifier(verifier_);
        _execution().deploymentBlock = uint64(block.number);
    }

    /// @dev Runs after each batch, which took the operations `[from, to)`. The head and `lastBatch` already count
    /// all the batches of the call, and a later one may still revert it.
    // solhint-disable-next-line no-empty-blocks
    function _afterBatch(Batch calldata batch, uint256 from, uint256 to) internal virtual {}

    /// @dev Runs when the commitment of the last batch, `number`, is learnt other than by executing it: it came back
    /// from a Gateway, whose batches `_afterBatch` never sees, or the admin stated it.
    // solhint-disable-next-line no-empty-blocks
    function _afterCommitmentSet(uint256 number, bytes32 commitment) internal virtual {}

    /// @dev An initializer may call this last, with the commitment of the chain's genesis or last batch.
    function _setLastBatchCommitment(bytes32 commitment) internal {
        _execution().commitmentKnown = true;
        _execution().lastBatchCommitment = commitment;
        emit LastBatchCommitmentSet(lastBatch(), commitment);
        _afterCommitmentSet(lastBatch(), commitment);
    }

    function _forgetLastBatchCommitment() internal {
        delete _execution().commitmentKnown;
        delete _execution().lastBatchCommitment;
    }

    /// @dev The caller answers for the other layer having stopped at these counters.
    function _startSettling(uint64 firstUnexecuted_, uint64 lastBatch_) internal {
        BatchExecutionStorage storage $ = _execution();
        $.tree.resetHead(firstUnexecuted_);
        $.lastBatch = lastBatch_;
        $.settling = true;
    }

    /// @dev In the middle of a call the counters are ahead of the commitment, so they must not be handed over.
    function _stopSettling() internal {
        if (_execution().executing) revert ExecutionUnderWay();
        _execution().settling = false;
    }

    /// @dev Override this where a legacy queue holds operations before `startIndex`. The hash must stay readable
    /// after the operation is executed: a prover that starts later needs it.
    function _legacyOperationHash(uint256 index) internal view virtual returns (bytes32) {
        revert NoLegacyOperation(index);
    }

    function _isSettling() internal view returns (bool) {
        return _execution().settling;
    }

    function _requireSettling() internal view {
        if (!_isSettling()) revert NotSettling();
    }

    function _requireContract(address account) internal view {
        if (account.code.length == 0) revert NotAContract(account);
    }

    /// @dev Fills the fields that every inbox has.
    function _fillStatus(Status memory current) internal view {
        current.totalOperations = _tree().totalOperations();
        current.firstUnexecuted = _tree().firstUnexecuted();
        current.lastBatch = _execution().lastBatch;
        current.root = root();
        current.settling = _isSettling();
    }

    function _tree() internal view returns (PriorityTree.Tree storage) {
        return _execution().tree;
    }

    function _setVerifier(IBatchVerifier verifier_) private {
        if (address(verifier_) != address(0)) _requireContract(address(verifier_));
        _execution().verifier = verifier_;
        emit VerifierSet(address(verifier_));
    }

    /// @dev The verifier checks the `validityProofs`, or without any is asked `isProven`. Either comes after the head
    /// has moved, which is how an escape hatch sees whether the call clears all that is due.
    function _execute(Batch[] calldata batches, Proof calldata proof, bytes[] calldata validityProofs) private {
        (uint256 previous, IBatchVerifier verifier_, bool known) = _beginExecution(batches.length);
        (uint256 from, uint256 firstItem) = _moveHead(_countOperations(batches, previous), proof);
        if (validityProofs.length != 0) {
            if (address(verifier_) == address(0)) revert NoVerifier();
            if (!known) revert UnknownParent();
            _verify(IValidityVerifier(address(verifier_)), batches, validityProofs);
            // All are proven, so `_checkBatch` has nobody to ask.
            delete verifier_;
        }
        unchecked {
            for (uint256 i = 0; i < batches.length; ++i) {
                (Batch calldata batch, uint256 to) = _batchAt(batches, i, from);
                _checkBatch(_rollingHash(proof, firstItem, from, to), verifier_, batch);
                if (!known) _execution().commitmentKnown = true;
                _execution().lastBatchCommitment = batch.commitment;
                emit BatchExecuted(_numberOf(batch), from, to, batch.priorityOperationsHash, batch.commitment);
                _afterBatch(batch, from, to);
                from = to;
            }
        }
        _execution().executing = false;
    }

    /// @dev Sets `executing`, moves `lastBatch` past `count` batches, and returns what that was. The flag lies in a
    /// slot that is written anyway, so it is cheaper than a transient one.
    function _beginExecution(uint256 count) private returns (uint256 previous, IBatchVerifier verifier_, bool known) {
        BatchExecutionStorage storage $ = _execution();
        if (!$.settling) revert NotSettling();
        if ($.executing) revert ExecutionUnderWay();
        if (count == 0) revert NoBatches();
        (previous, verifier_, known) = ($.lastBatch, $.verifier, $.commitmentKnown);
        // Two assignments would load and store the slot twice. `_countOperations` refuses a number beyond 64 bits.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            sstore($.slot, add(sload($.slot), add(shl(LAST_BATCH_SHIFT, count), shl(EXECUTING_SHIFT, 1))))
        }
    }

    /// @dev Moves the head past `count` operations: freely through a legacy queue, and from `firstItem` on by proof.
    function _moveHead(uint256 count, Proof calldata proof) private returns (uint256 from, uint256 firstItem) {
        uint256 itemCount = RangeProof.itemsOf(proof).length;
        PriorityTree.Tree storage tree = _tree();
        from = tree.firstUnexecuted();
        firstItem = Math.max(from, tree.startIndex());
        unchecked {
            uint256 expected = Math.saturatingSub(from + count, firstItem);
            if (itemCount != expected) revert WrongItemCount(expected, itemCount);
            // Any item takes the head past the rest of the legacy queue too.
            tree.consume(proof);
            if (itemCount == 0) tree.advanceHead(from + count);
        }
    }

    /// @dev Reverts unless the entries prove every batch, each run from the commitment that the run before ends with.
    /// Its `return` keeps it from being inlined, which would overfill the stack of `_execute`.
    function _verify(IValidityVerifier verifier_, Batch[] calldata batches, bytes[] calldata validityProofs)
        private
        view
    {
        bytes32 parent = lastBatchCommitment();
        uint256 proven = 0;
        unchecked {
            for (uint256 i = 0;; ++i) {
                (Batch calldata first,) = _batchAt(batches, proven, 0);
                if (i == validityProofs.length) revert NoValidityProof(_numberOf(first));
                bytes calldata entry = validityProofs[i];
                if (entry.length == 0) continue;
                (Batch calldata last,) = _batchAt(batches, i, 0);
                if (!verifier_.verify(L2_CHAIN_ID, parent, batches[proven:i + 1], entry)) {
                    revert ValidityProofRefused(_numberOf(first), _numberOf(last));
                }
                (parent, proven) = (last.commitment, i + 1);
                if (proven == batches.length) return;
            }
        }
    }

    function _checkBatch(bytes32 rollingHash, IBatchVerifier verifier_, Batch calldata batch) private view {
        if (batch.priorityOperationsHash != rollingHash) {
            revert WrongRollingHash(_numberOf(batch), rollingHash, batch.priorityOperationsHash);
        }
        if (address(verifier_) != address(0) && !verifier_.isProven(batch)) revert BatchNotProven(_numberOf(batch));
    }

    /// @dev Over the operations `[from, to)`, where the proof holds those from the index `firstItem` on.
    function _rollingHash(Proof calldata proof, uint256 firstItem, uint256 from, uint256 to)
        private
        view
        returns (bytes32 hash)
    {
        hash = RollingHash.EMPTY;
        unchecked {
            while (from < firstItem) {
                if (from == to) return hash;
                hash = RollingHash.add(hash, _legacyOperationHash(from++));
            }
            return RollingHash.addRange(hash, RangeProof.itemsOf(proof), from - firstItem, to - firstItem);
        }
    }

    /// @dev Also demands that the batches follow on from `number`. Calldata is too short to overflow the sum.
    function _countOperations(Batch[] calldata batches, uint256 number) private pure returns (uint256 count) {
        unchecked {
            for (uint256 i = 0; i < batches.length; ++i) {
                (Batch calldata batch,) = _batchAt(batches, i, 0);
                if (batch.number != ++number) revert WrongBatchNumber(number, batch.number);
                count += batch.operationCount;
            }
        }
    }

    /// @dev `batches[i]`, and where it ends if it starts at `from`. This skips two checks: the caller keeps `i` in
    /// bounds, and `_countOperations` has read each count in Solidity.
    function _batchAt(Batch[] calldata batches, uint256 i, uint256 from)
        private
        pure
        returns (Batch calldata batch, uint256 to)
    {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            batch := add(batches.offset, mul(i, 0x80))
            to := add(from, calldataload(add(batch, 0x20)))
        }
    }

    /// @dev `batch.number`, without the check of its width that `_countOperations` has made.
    function _numberOf(Batch calldata batch) private pure returns (uint256 value) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            value := calldataload(batch)
        }
    }

    /// @dev Solidity has no literal for an empty list in calldata. The length is zero, but written so that the
    /// optimizer cannot tell: given a constant, it would make a second copy of `_execute`.
    function _noValidityProofs() private pure returns (bytes[] calldata none) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            none.offset := calldatasize()
            none.length := iszero(calldatasize())
        }
    }

    function _execution() private pure returns (BatchExecutionStorage storage $) {
        bytes32 slot = Namespace.locate(EXECUTION_SLOT);
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := slot
        }
    }
}

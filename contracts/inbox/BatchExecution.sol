// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {
    AccessControlDefaultAdminRulesUpgradeable
} from "@openzeppelin/contracts-upgradeable/access/extensions/AccessControlDefaultAdminRulesUpgradeable.sol";
import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Batch, IBatchVerifier} from "../interfaces/IBatchVerifier.sol";
import {PriorityTree, Proof} from "../libraries/PriorityTree.sol";

/// @title Executes batches against the priority tree
/// @notice The same code runs on L1 and on a Gateway.
abstract contract BatchExecution is AccessControlDefaultAdminRulesUpgradeable {
    using PriorityTree for PriorityTree.Tree;

    /// @dev The head and `lastBatch` change by executing, which needs `settling`, or in `_startSettling`.
    /// @custom:storage-location erc7201:priority-tree.storage.BatchExecution
    struct BatchExecutionStorage {
        IBatchVerifier verifier;
        uint64 lastBatch;
        bool settling;
        uint64 deploymentBlock;
        // Last, so that the library's struct can grow.
        PriorityTree.Tree tree;
    }

    /// @notice The role that may call `executeBatches`.
    bytes32 public constant EXECUTOR_ROLE = keccak256("EXECUTOR_ROLE");

    bytes32 private constant EMPTY_ROLLING_HASH = keccak256("");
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
        BatchExecutionStorage storage $ = _execution();
        _requireSettling();
        if (batches.length == 0) revert NoBatches();

        uint256 from = $.tree.firstUnexecuted();
        uint256 firstItem = Math.max(from, $.tree.startIndex());
        _take(from + _admit(batches), firstItem, proof);

        for (uint256 i = 0; i < batches.length; ++i) {
            Batch calldata batch = batches[i];
            uint256 to = from + batch.operationCount;
            _checkBatch(batch, _rollingHash(from, to, firstItem, proof.itemHashes));
            emit BatchExecuted(batch.number, from, to, batch.priorityOperationsHash, batch.commitment);
            _afterBatch(batch, from, to);
            from = to;
        }
    }

    /// @notice Replaces the verifier.
    /// @param verifier_ Zero to trust the executor for each batch's count and rolling hash.
    function setVerifier(IBatchVerifier verifier_) external onlyRole(DEFAULT_ADMIN_ROLE) {
        _setVerifier(verifier_);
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

    /// @dev The caller answers for the other layer having stopped at these counters.
    function _startSettling(uint64 firstUnexecuted_, uint64 lastBatch_) internal {
        BatchExecutionStorage storage $ = _execution();
        $.tree.resetHead(firstUnexecuted_);
        $.lastBatch = lastBatch_;
        $.settling = true;
    }

    function _stopSettling() internal {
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

    function _tree() internal view returns (PriorityTree.Tree storage) {
        return _execution().tree;
    }

    function _setVerifier(IBatchVerifier verifier_) private {
        if (address(verifier_) != address(0)) _requireContract(address(verifier_));
        _execution().verifier = verifier_;
        emit VerifierSet(address(verifier_));
    }

    /// @dev Moves `lastBatch` past the batches, and returns how many operations they take.
    function _admit(Batch[] calldata batches) private returns (uint256 count) {
        uint64 number = _execution().lastBatch;
        for (uint256 i = 0; i < batches.length; ++i) {
            if (batches[i].number != ++number) revert WrongBatchNumber(number, batches[i].number);
            count += batches[i].operationCount;
        }
        _execution().lastBatch = number;
    }

    /// @dev Moves the head to `end`: freely through the legacy queue, and from `firstItem` on by proof.
    function _take(uint256 end, uint256 firstItem, Proof calldata proof) private {
        uint256 items = Math.saturatingSub(end, firstItem);
        if (proof.itemHashes.length != items) revert WrongItemCount(items, proof.itemHashes.length);
        if (firstUnexecuted() < firstItem) _tree().advanceHead(Math.min(end, firstItem));
        _tree().consume(proof);
    }

    function _checkBatch(Batch calldata batch, bytes32 rollingHash) private view {
        if (batch.priorityOperationsHash != rollingHash) {
            revert WrongRollingHash(batch.number, rollingHash, batch.priorityOperationsHash);
        }
        IBatchVerifier verifier_ = _execution().verifier;
        if (address(verifier_) != address(0) && !verifier_.isProven(batch)) revert BatchNotProven(batch.number);
    }

    /// @dev Over the operations `[from, to)`, where `items` holds those from the index `firstItem` on.
    function _rollingHash(
        uint256 from,
        uint256 to,
        uint256 firstItem,
        bytes32[] calldata items
    ) private view returns (bytes32 hash) {
        hash = EMPTY_ROLLING_HASH;
        for (uint256 index = from; index < to; ++index) {
            unchecked {
                bytes32 item = index < firstItem ? _legacyOperationHash(index) : items[index - firstItem];
                hash = Hashes.efficientKeccak256(hash, item);
            }
        }
    }

    function _execution() private pure returns (BatchExecutionStorage storage $) {
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := EXECUTION_SLOT
        }
    }
}

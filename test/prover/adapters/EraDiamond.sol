// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {
    BatchHashMismatch,
    CantExecuteUnprovenBatches,
    NonSequentialBatch,
    PriorityOperationsRollingHashMismatch,
    Unauthorized
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/common/L1ContractErrors.sol";
import {
    InteropRoot,
    L2CanonicalTransaction
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/common/Messaging.sol";
import {
    IExecutor
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/chain-interfaces/IExecutor.sol";
import {
    BatchDecoder
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/libraries/BatchDecoder.sol";
import {
    PriorityOpsBatchInfo,
    PriorityTree
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/libraries/PriorityTree.sol";

/// @notice Era's own tree and decoder behind a diamond's getters, events and execution. Anyone commits and proves.
contract EraDiamond {
    using PriorityTree for PriorityTree.Tree;

    PriorityTree.Tree private _tree;
    uint256 public getTotalBatchesExecuted;
    address public getSettlementLayer;
    mapping(address account => bool) public isValidator;
    mapping(uint256 number => bytes32) private _committed;
    uint256 private _lastProven;
    uint32 private _version = 29;

    /// @notice Not Era's: it shows a test what arrived.
    event InteropRootsTaken(uint256 number, InteropRoot[] roots);

    event NewPriorityRequest(
        uint256 txId,
        bytes32 txHash,
        uint64 expirationTimestamp,
        L2CanonicalTransaction transaction,
        bytes[] factoryDeps
    );

    /// @notice Not Era's: another version reverts in a way that the prover does not know.
    error UnknownEncoding();

    constructor(uint256 startIndex) {
        _tree.setup(startIndex);
    }

    function request(uint256 count, bytes calldata data) external {
        for (uint256 i = 0; i < count; ++i) {
            L2CanonicalTransaction memory transaction;
            transaction.txType = 255;
            transaction.from = uint160(msg.sender);
            transaction.nonce = _tree.getTotalPriorityTxs();
            transaction.value = 1 ether;
            transaction.reserved = [uint256(2 ether), uint160(msg.sender), 0, 0];
            transaction.data = data;
            bytes32 hash = keccak256(abi.encode(transaction));
            _tree.push(hash);
            emit NewPriorityRequest(transaction.nonce, hash, uint64(block.timestamp), transaction, new bytes[](1));
        }
    }

    function execute(PriorityOpsBatchInfo calldata proof) external {
        _tree.processBatch(proof);
        ++getTotalBatchesExecuted;
    }

    function setValidator(address account) external {
        isValidator[account] = true;
    }

    function commit(IExecutor.StoredBatchInfo calldata batch) external {
        _committed[batch.batchNumber] = keccak256(abi.encode(batch));
    }

    function proveThrough(uint256 number) external {
        _lastProven = number;
    }

    function executeBatchesSharedBridge(address, uint256 from, uint256 to, bytes calldata data) external {
        require(_version == 29, UnknownEncoding());
        require(isValidator[msg.sender], Unauthorized(msg.sender));
        (
            IExecutor.StoredBatchInfo[] memory batches,
            PriorityOpsBatchInfo[] memory proofs,
            InteropRoot[][] memory roots
        ) = BatchDecoder.decodeAndCheckExecuteData(data, from, to);
        for (uint256 i = 0; i < batches.length; ++i) {
            _execute(batches[i], proofs[i]);
            emit InteropRootsTaken(batches[i].batchNumber, roots[i]);
        }
        require(to <= _lastProven, CantExecuteUnprovenBatches());
    }

    function _execute(IExecutor.StoredBatchInfo memory batch, PriorityOpsBatchInfo memory proof) private {
        require(batch.batchNumber == ++getTotalBatchesExecuted, NonSequentialBatch());
        (bytes32 committed, bytes32 given) = (_committed[batch.batchNumber], keccak256(abi.encode(batch)));
        require(committed == given, BatchHashMismatch(committed, given));
        bytes32 rolling = keccak256("");
        for (uint256 i = 0; i < proof.itemHashes.length; ++i) {
            rolling = keccak256(bytes.concat(rolling, proof.itemHashes[i]));
        }
        require(rolling == batch.priorityOperationsHash, PriorityOperationsRollingHashMismatch());
        _tree.processBatch(proof);
        emit IExecutor.BlockExecution(batch.batchNumber, batch.batchHash, batch.commitment);
    }

    function upgradeTo(uint32 version) external {
        _version = version;
    }

    function getSemverProtocolVersion() external view returns (uint32, uint32, uint32) {
        return (0, _version, 0);
    }

    function settleOn(address layer) external {
        getSettlementLayer = layer;
    }

    function getTotalPriorityTxs() external view returns (uint256) {
        return _tree.getTotalPriorityTxs();
    }

    function getFirstUnprocessedPriorityTx() external view returns (uint256) {
        return _tree.getFirstUnprocessedPriorityTx();
    }

    function getPriorityTreeRoot() external view returns (bytes32) {
        return _tree.getRoot();
    }

    function getPriorityTreeStartIndex() external view returns (uint256) {
        return _tree.startIndex;
    }

    function getChainId() external pure returns (uint256) {
        return 324;
    }
}

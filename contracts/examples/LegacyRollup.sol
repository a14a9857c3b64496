// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Initializable} from "@openzeppelin/contracts/proxy/utils/Initializable.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {LegacyQueueStorage} from "./LegacyQueueStorage.sol";

/// @title Example: a rollup before the tree
/// @notice It runs behind a `TransparentUpgradeableProxy`. `UpgradedRollup` is its next implementation.
contract LegacyRollup is Initializable, LegacyQueueStorage {
    uint256 private constant EXPIRY_PERIOD = 3 days;

    /// @notice An operation joined the queue.
    event OperationQueued(uint256 indexed index, bytes32 hash, address sender, address target, bytes data);

    /// @notice Only the operator executes.
    error NotOperator(address caller);
    /// @notice The batch takes more operations than are pending.
    error QueueTooShort(uint256 pending, uint256 operationCount);
    /// @notice The batch states a rolling hash other than that of its operations.
    error RollingHashMismatch(bytes32 expected, bytes32 actual);

    constructor() {
        _disableInitializers();
    }

    /// @notice Sets up the proxy.
    function initialize(address operator) external initializer {
        _operator = operator;
    }

    /// @notice Queues an operation. The value of the call is its tip.
    function enqueue(address target, bytes calldata data) external payable {
        uint64 index = _tail++;
        bytes32 hash = keccak256(abi.encode(index, msg.sender, target, data));
        _queue[index] = QueuedOperation(hash, uint64(block.timestamp + EXPIRY_PERIOD), SafeCast.toUint192(msg.value));
        emit OperationQueued(index, hash, msg.sender, target, data);
    }

    /// @notice Executes the next batch, which pops its operations.
    function executeBatch(uint64 operationCount, bytes32 priorityOperationsHash) external {
        if (msg.sender != _operator) revert NotOperator(msg.sender);
        if (operationCount > _tail - _head) revert QueueTooShort(_tail - _head, operationCount);

        bytes32 hash = keccak256("");
        for (uint256 i = 0; i < operationCount; ++i) {
            hash = keccak256(abi.encode(hash, _queue[_head + i].hash));
        }
        if (hash != priorityOperationsHash) revert RollingHashMismatch(hash, priorityOperationsHash);
        _head += operationCount;
        ++_executedBatches;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Commitment, PriorityTree, Proof} from "../libraries/PriorityTree.sol";

/// @title Example: a rollup that uses the library alone, with events and calls of its own
/// @notice `examples/adapter.mjs` lets the prover serve it.
contract LibraryRollup {
    using PriorityTree for PriorityTree.Tree;

    // Covers an append that folds 63 levels into a new slot, and the log, at Amsterdam's prices.
    uint256 private constant GAS_RESERVE = 300_000;
    // Covers hashing and logging a byte.
    uint256 private constant RESERVE_PER_BYTE = 12;

    /// @notice The only account that settles.
    address public immutable OPERATOR;
    /// @notice The number of the last batch settled.
    uint256 public lastBatch;
    PriorityTree.Tree private _tree;

    /// @notice A message joined the queue.
    /// @param index Its place in the queue.
    /// @param message Its leaf is `keccak256(abi.encode(index, message))`.
    event Forced(uint256 indexed index, bytes message);

    /// @notice A batch took the operations `[from, to)`.
    /// @param number The batch's number.
    /// @param from Its first operation.
    /// @param to The operation after its last.
    /// @param rollingHash What a real rollup would hold against its validity proof.
    /// @param stateRoot The rollup's state after the batch.
    event Settled(uint256 indexed number, uint256 from, uint256 to, bytes32 rollingHash, bytes32 stateRoot);

    /// @notice Someone other than the operator tried to settle.
    error NotOperator(address caller);
    /// @notice The call has too little gas for the dearest append. Raise its limit: unused gas is not charged.
    error InsufficientGas(uint256 required, uint256 available);
    /// @notice The proof holds more items than the batches take.
    error UnusedItems(uint256 taken, uint256 items);

    /// @notice Starts with an empty queue.
    /// @param operator The account that settles.
    constructor(address operator) {
        OPERATOR = operator;
        _tree.init(Commitment({startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: new bytes32[](0)}));
    }

    /// @notice Forces a message into the rollup.
    /// @param message Any bytes.
    function force(bytes calldata message) external {
        // An append's gas varies with its position. With this check, an estimate holds wherever the message lands.
        uint256 required = GAS_RESERVE + RESERVE_PER_BYTE * message.length;
        if (gasleft() < required) revert InsufficientGas(required, gasleft());
        emit Forced(_tree.append(keccak256(abi.encode(_tree.totalOperations(), message))), message);
    }

    /// @notice Settles the next batches under one proof.
    /// @param counts The operations that each batch takes.
    /// @param stateRoots The state after each batch.
    /// @param proof The proof of all their operations.
    function settle(uint256[] calldata counts, bytes32[] calldata stateRoots, Proof calldata proof) external {
        if (msg.sender != OPERATOR) revert NotOperator(msg.sender);
        uint256 head = _tree.firstUnexecuted();
        _tree.consume(proof);

        uint256 taken = 0;
        for (uint256 i = 0; i < counts.length; ++i) {
            bytes32 rollingHash = keccak256("");
            for (uint256 j = 0; j < counts[i]; ++j) {
                rollingHash = keccak256(abi.encode(rollingHash, proof.itemHashes[taken + j]));
            }
            emit Settled(++lastBatch, head + taken, head + taken + counts[i], rollingHash, stateRoots[i]);
            taken += counts[i];
        }
        // The head has moved past every item, so each must belong to a batch.
        if (taken != proof.itemHashes.length) revert UnusedItems(taken, proof.itemHashes.length);
    }

    /// @notice What the prover holds its tree against.
    /// @return total The number of operations.
    /// @return head The first one that has not executed.
    /// @return root The tree's root.
    function queue() external view returns (uint256 total, uint256 head, bytes32 root) {
        return (_tree.totalOperations(), _tree.firstUnexecuted(), _tree.root());
    }
}

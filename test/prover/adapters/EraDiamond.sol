// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {L2CanonicalTransaction} from "@matterlabs/zksync-contracts/contracts/l1-contracts/common/Messaging.sol";
import {
    PriorityOpsBatchInfo,
    PriorityTree
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/libraries/PriorityTree.sol";

/// @notice Era's own tree behind a diamond's getters and event.
contract EraDiamond {
    using PriorityTree for PriorityTree.Tree;

    PriorityTree.Tree private _tree;
    uint256 public getTotalBatchesExecuted;
    address public getSettlementLayer;

    event NewPriorityRequest(
        uint256 txId,
        bytes32 txHash,
        uint64 expirationTimestamp,
        L2CanonicalTransaction transaction,
        bytes[] factoryDeps
    );

    constructor(uint256 startIndex) {
        _tree.setup(startIndex);
    }

    function request(uint256 count, bytes calldata data) external {
        for (uint256 i = 0; i < count; ++i) {
            L2CanonicalTransaction memory transaction;
            transaction.txType = 255;
            transaction.from = uint160(msg.sender);
            transaction.nonce = _tree.getTotalPriorityTxs();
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

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {StandInOutbox} from "../../../contracts/testing/StandIns.sol";

/// @notice Stands in for all of Arbitrum on L1: the outbox, its rollup, that one's inbox, and the block-hash pusher.
contract PushingOutbox is StandInOutbox {
    event BlockHashesPushed(uint256 firstBlockNumber, uint256 lastBlockNumber);
    /// @notice A ticket that would run on the Gateway.
    event Ticket(uint256 number, bytes32 hash);

    error Underpaid();

    function pushHashes(
        address inbox_,
        uint256 batchSize,
        uint256 gasPriceBid,
        uint256 gasLimit,
        uint256 submissionCost,
        bool /* isERC20Inbox */
    ) external payable {
        if (msg.value != gasLimit * gasPriceBid + submissionCost) revert Underpaid();
        if (submissionCost < calculateRetryableSubmissionFee(100 + 32 * batchSize, block.basefee)) revert Underpaid();
        emit BlockHashesPushed(block.number - batchSize, block.number - 1);
        if (inbox_ == address(this) && gasLimit > 0) emit Ticket(block.number - 1, blockhash(block.number - 1));
    }

    function rollup() external view returns (address) {
        return address(this);
    }

    function inbox() external view returns (address) {
        return address(this);
    }

    function calculateRetryableSubmissionFee(uint256 dataLength, uint256 baseFee) public pure returns (uint256) {
        return (1400 + 6 * dataLength) * baseFee;
    }
}

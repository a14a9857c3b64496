// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {
    PriorityOperation,
    PriorityQueue
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/libraries/PriorityQueue.sol";
import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";
import {Contender} from "./Contender.sol";

contract EraQueue is Contender {
    using PriorityQueue for PriorityQueue.Queue;

    PriorityQueue.Queue private _queue;

    constructor(uint256 executed) {
        (_queue.head, _queue.tail) = (executed, executed);
    }

    function execute(uint256 count, bytes32 rollingHash) external {
        bytes32 rolling = EMPTY_HASH;
        for (uint256 i = 0; i < count; ++i) {
            rolling = Hashes.efficientKeccak256(rolling, _queue.popFront().canonicalTxHash);
        }
        _expect(rollingHash, rolling);
    }

    function _append(bytes32 hash) internal override {
        _queue.pushBack(PriorityOperation(hash, uint64(block.timestamp), 0));
    }
}

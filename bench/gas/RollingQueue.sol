// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";
import {Contender} from "./Contender.sol";

/// @notice A queue of the kind that Scroll and Arbitrum use: each operation stores the hash of all up to it, and the
/// rollup's validity proof vouches for the one at the end of a batch.
contract RollingQueue is Contender {
    uint128 private _head;
    uint128 private _tail;
    mapping(uint256 count => bytes32) private _hashOfFirst;

    constructor(uint128 executed) {
        (_head, _tail) = (executed, executed);
        _hashOfFirst[executed] = EMPTY_HASH;
    }

    function execute(uint128 count, bytes32 rollingHash) external {
        if (count == 0) return;
        _head += count;
        _expect(rollingHash, _hashOfFirst[_head]);
    }

    function _append(bytes32 hash) internal override {
        uint128 tail = _tail;
        _hashOfFirst[tail + 1] = Hashes.efficientKeccak256(_hashOfFirst[tail], hash);
        _tail = tail + 1;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice What a request costs: `baseFee + feePerGas × gasLimit + feePerByte × dataLength` wei, until demand
/// passes `burst`. Demand rises by one with each request, by more with a heavy one, and falls by `targetPerMinute`
/// each minute.
/// @param burst The demand up to which the fee stays flat.
/// @param doubling The further demand that doubles the fee.
struct FeeParameters {
    uint64 baseFee;
    uint40 feePerGas;
    uint40 feePerByte;
    uint16 targetPerMinute;
    uint16 burst;
    uint16 doubling;
}

/// @title A fee that is flat up to a target rate, exponential above it, and decays with time
/// @dev It looks at requests and the clock only: the head stands still on L1 while a Gateway settles.
library DemandFee {
    /// @dev All that a request reads, in one slot. `mark` is the demand plus `_drained()` at the last booking, so
    /// that demand falls without a write. `reserveKilogas` is the inbox's gas reserve: it is kept here because a
    /// slot of its own would cost each request 2,100 gas.
    struct State {
        uint64 baseFee;
        uint40 feePerGas;
        uint40 feePerByte;
        uint16 targetPerMinute;
        uint16 burst;
        uint16 doubling;
        uint48 mark;
        uint16 reserveKilogas;
    }

    /// @dev Every 16th request books all 16, which saves the others a write of 2,900 gas.
    uint256 internal constant STEP = 16;

    /// @dev Demand stops at this many doublings, so the fee cannot overflow and the time to decay is bounded.
    uint256 internal constant MAX_DOUBLINGS = 64;

    /// @dev The most work that books as one request.
    uint256 internal constant UNIT_GAS = 2_000_000;
    uint256 internal constant UNIT_BYTES = 2048;

    /// @dev Up to this factor a light request is spared the floor, since its base fee makes spam cost something.
    uint256 internal constant MILD_FACTOR = 4;

    /// @notice Neither `targetPerMinute` nor `doubling` may be zero.
    error InvalidFeeParameters(uint256 targetPerMinute, uint256 doubling);

    /// @dev Replaces the parameters. The factor on the flat fee carries over, rounded down.
    function configure(State storage self, FeeParameters memory next) internal {
        if (next.targetPerMinute == 0 || next.doubling == 0) {
            revert InvalidFeeParameters(next.targetPerMinute, next.doubling);
        }
        (, uint256 excess) = _assess(self, 0, 0);
        uint256 carried;
        unchecked {
            uint256 flat = _flatDemand(next.burst);
            carried = excess == 0 ? Math.min(demand(self), flat) : flat + (excess * next.doubling) / self.doubling;
        }
        self.baseFee = next.baseFee;
        self.feePerGas = next.feePerGas;
        self.feePerByte = next.feePerByte;
        self.targetPerMinute = next.targetPerMinute;
        self.burst = next.burst;
        self.doubling = next.doubling;
        _setDemand(self, carried);
    }

    /// @dev Counts the request with this index.
    function book(State storage self, uint256 index) internal {
        if (index % STEP == STEP - 1) _addDemand(self, STEP);
    }

    /// @dev Counts what a heavy request weighs beyond the one that `book` counts.
    function bookWork(State storage self, uint256 gasLimit, uint256 dataLength) internal {
        unchecked {
            _addDemand(self, _weight(gasLimit, dataLength) - 1);
        }
    }

    function parameters(State storage self) internal view returns (FeeParameters memory) {
        return FeeParameters(
            self.baseFee, self.feePerGas, self.feePerByte, self.targetPerMinute, self.burst, self.doubling
        );
    }

    function demand(State storage self) internal view returns (uint256) {
        return Math.saturatingSub(self.mark, _drained(self.targetPerMinute));
    }

    /// @dev What a request pays: its `price`, but in a surge no less than a floor for each request that it books as.
    /// The floor follows the price of a whole unit of work. Without it, requests that cost next to nothing would
    /// multiply the fee of those that do work.
    function quote(State storage self, uint256 gasLimit, uint256 dataLength) internal view returns (uint256) {
        (uint256 flat, uint256 excess) = _assess(self, gasLimit, dataLength);
        return excess == 0 ? flat : _quoteInSurge(self, gasLimit, dataLength);
    }

    /// @dev The flat fee, raised by demand: exactly at each doubling, and in a straight line between two of them. The
    /// caller keeps both numbers under 2^64. The flat fee is then under 2^106, and the result under 2^171.
    function price(State storage self, uint256 gasLimit, uint256 dataLength) internal view returns (uint256) {
        (uint256 flat, uint256 excess) = _assess(self, gasLimit, dataLength);
        uint256 doubling = self.doubling;
        unchecked {
            return ((flat << (excess / doubling)) * (doubling + (excess % doubling))) / doubling;
        }
    }

    /// @dev Whether a request books as more than one.
    function isHeavy(uint256 gasLimit, uint256 dataLength) internal pure returns (bool) {
        return gasLimit > UNIT_GAS || dataLength > UNIT_BYTES;
    }

    function _addDemand(State storage self, uint256 count) private {
        unchecked {
            _setDemand(self, demand(self) + count);
        }
    }

    function _setDemand(State storage self, uint256 value) private {
        unchecked {
            uint256 ceiling = _flatDemand(self.burst) + MAX_DOUBLINGS * self.doubling;
            // At the highest target rate, 48 bits last beyond the year 10,000.
            self.mark = uint48(_drained(self.targetPerMinute) + Math.min(value, ceiling));
        }
    }

    function _quoteInSurge(State storage self, uint256 gasLimit, uint256 dataLength) private view returns (uint256) {
        (uint256 flatUnit,) = _assess(self, UNIT_GAS, UNIT_BYTES);
        unchecked {
            uint256 spared = self.baseFee == 0 ? flatUnit : flatUnit * MILD_FACTOR;
            uint256 floor = Math.saturatingSub(price(self, UNIT_GAS, UNIT_BYTES), spared);
            return Math.max(price(self, gasLimit, dataLength), floor * _weight(gasLimit, dataLength));
        }
    }

    /// @dev The flat fee, and the demand beyond what leaves it flat. One function, so that the slot is read once.
    function _assess(State storage self, uint256 gasLimit, uint256 dataLength)
        private
        view
        returns (uint256 flat, uint256 excess)
    {
        unchecked {
            flat = self.baseFee + self.feePerGas * gasLimit + self.feePerByte * dataLength;
            excess = Math.saturatingSub(self.mark, _drained(self.targetPerMinute) + _flatDemand(self.burst));
        }
    }

    function _drained(uint256 targetPerMinute) private view returns (uint256) {
        unchecked {
            return (block.timestamp * targetPerMinute) / 1 minutes;
        }
    }

    /// @dev A booking may count requests from before the burst. One step of slack keeps a whole burst flat.
    function _flatDemand(uint256 burst) private pure returns (uint256) {
        unchecked {
            return burst + STEP;
        }
    }

    /// @dev The requests that one books as: the units of work that it starts, in gas or in bytes, and at least one.
    function _weight(uint256 gasLimit, uint256 dataLength) private pure returns (uint256) {
        unchecked {
            uint256 work = Math.max(gasLimit * UNIT_BYTES, dataLength * UNIT_GAS);
            return Math.saturatingSub(work, 1) / (UNIT_GAS * UNIT_BYTES) + 1;
        }
    }
}

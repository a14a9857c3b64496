// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice What a request costs: `baseFee + feePerGas × gasLimit + feePerByte × dataLength` wei, until demand
/// passes `burst`. Demand rises by one with each request and falls by `targetPerMinute` each minute.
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

    /// @notice Neither `targetPerMinute` nor `doubling` may be zero.
    error InvalidFeeParameters(uint256 targetPerMinute, uint256 doubling);

    /// @dev Replaces the parameters. Demand carries over.
    function configure(State storage self, FeeParameters memory next) internal {
        if (next.targetPerMinute == 0 || next.doubling == 0) {
            revert InvalidFeeParameters(next.targetPerMinute, next.doubling);
        }
        uint256 carried = demand(self);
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
        if (index % STEP == STEP - 1) _setDemand(self, demand(self) + STEP);
    }

    function parameters(State storage self) internal view returns (FeeParameters memory) {
        return FeeParameters(
            self.baseFee, self.feePerGas, self.feePerByte, self.targetPerMinute, self.burst, self.doubling
        );
    }

    function demand(State storage self) internal view returns (uint256) {
        return Math.saturatingSub(self.mark, _drained(self));
    }

    /// @dev The caller keeps `dataLength` under 2^64. The flat fee is then under 2^106, and the result under 2^171.
    function price(State storage self, uint64 gasLimit, uint256 dataLength) internal view returns (uint256 fee) {
        unchecked {
            fee = uint256(self.baseFee) + uint256(self.feePerGas) * gasLimit + uint256(self.feePerByte) * dataLength;
            uint256 current = demand(self);
            uint256 flat = _flatDemand(self);
            if (current > flat) {
                uint256 excess = current - flat;
                uint256 doubling = self.doubling;
                // Exact at each doubling, and a straight line between two of them.
                fee = ((fee << (excess / doubling)) * (doubling + (excess % doubling))) / doubling;
            }
        }
    }

    function _setDemand(State storage self, uint256 value) private {
        uint256 ceiling = _flatDemand(self) + MAX_DOUBLINGS * self.doubling;
        // At the highest target rate, 48 bits last beyond the year 10,000.
        self.mark = uint48(_drained(self) + Math.min(value, ceiling));
    }

    /// @dev A booking may count requests from before the burst. One step of slack keeps a whole burst flat.
    function _flatDemand(State storage self) private view returns (uint256) {
        unchecked {
            return uint256(self.burst) + STEP;
        }
    }

    function _drained(State storage self) private view returns (uint256) {
        unchecked {
            return (block.timestamp * self.targetPerMinute) / 1 minutes;
        }
    }
}

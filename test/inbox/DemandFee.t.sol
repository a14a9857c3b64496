// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DemandFee, FeeParameters} from "../../contracts/inbox/DemandFee.sol";
import {VM} from "../support/Vm.sol";

contract DemandFeeTest {
    using DemandFee for DemandFee.State;

    uint256 private constant FLAT = 1 gwei;

    DemandFee.State private _fee;
    uint256 private _index;
    // The optimizer takes `block.timestamp` for a constant of the call, so a read after a wait goes through `this`.
    uint256 private _now = 1_800_000_000;

    function setUp() external {
        VM.warp(_now);
        _fee.configure(FeeParameters(uint64(FLAT), 0, 0, 60, 100, 32));
    }

    function testFuzzAWholeBurstIsFlatWhereverItStarts(uint64 firstIndex) external {
        _index = firstIndex;
        for (uint256 i = 0; i < 100; ++i) {
            this.book(1);
            VM.assertEq(this.price(), FLAT, "within the burst");
        }
        this.book(2 * DemandFee.STEP);
        VM.assertTrue(this.price() > FLAT, "beyond it");
    }

    function testTheTargetRateStaysFlatForEver() external {
        for (uint256 i = 0; i < 2000; ++i) {
            this.book(1);
            _wait(1);
        }
        VM.assertEq(this.price(), FLAT, "fee");
        VM.assertTrue(this.demand() <= DemandFee.STEP, "demand");
    }

    function testTheFeeDoublesWithDemandAndHalvesWithTime() external {
        this.book(128);
        uint256 first = this.price();
        VM.assertEq(first, (FLAT * (32 + 12)) / 32, "12 past the burst and its slack");
        this.book(10 * 32);
        VM.assertEq(this.price(), first << 10, "ten doublings");
        _wait(3 * 32);
        VM.assertEq(this.price(), first << 7, "three halvings");
        _wait(7 * 32 + 12);
        VM.assertEq(this.price(), FLAT, "flat again");
    }

    function testFuzzIdleTimeBuysNoLargerBurst(uint32 idle) external {
        _wait(idle);
        this.book(128);
        VM.assertEq(this.demand(), 128, "demand");
    }

    function testFuzzNewParametersKeepTheDemand(uint16 rate) external {
        this.book(160);
        _fee.configure(FeeParameters(1, 0, 0, rate | 1, 100, 32));
        VM.assertEq(this.demand(), 160, "demand");
    }

    function testFuzzNewParametersKeepTheFactor(uint16 burst, uint16 doubling) external {
        doubling |= 1;
        this.book(208);
        uint256 before = this.price();
        _fee.configure(FeeParameters(uint64(FLAT), 0, 0, 60, burst, doubling));
        VM.assertTrue(this.price() <= before, "no dearer");
        // Rounding loses less than one request, which is a `doubling`-th of the last whole doubling.
        VM.assertTrue(this.price() + (4 * FLAT) / doubling + 1 >= before, "no cheaper than rounding explains");
    }

    function testFuzzASmallerBurstLeavesAFlatFeeFlat(uint8 burst) external {
        this.book(112);
        _fee.configure(FeeParameters(uint64(FLAT), 0, 0, 60, burst, 1));
        VM.assertEq(this.price(), FLAT, "fee");
    }

    function testFuzzARequestBooksTheUnitsOfWorkThatItStarts(uint32 gasLimit, uint16 dataLength) external {
        uint256 units = 1;
        while (units * 2_000_000 < gasLimit % 72_000_000 || units * 2048 < dataLength) ++units;
        VM.assertEq(DemandFee.isHeavy(gasLimit % 72_000_000, dataLength), units > 1, "heavy");
        _fee.bookWork(gasLimit % 72_000_000, dataLength);
        VM.assertEq(this.demand(), units - 1, "beyond the one that every request books");
    }

    function testFuzzWhoeverRaisesTheFeePaysForEachUnitThatTheyBook(FeeParameters memory parameters, uint8 steps)
        external
    {
        parameters.targetPerMinute |= 1;
        parameters.doubling = (parameters.doubling % 64) + 1;
        parameters.burst = 0;
        _fee.configure(parameters);
        uint256 flat = _fee.quote(2_000_000, 2048);
        this.book(uint256(steps) * DemandFee.STEP);
        uint256 ordinary = _fee.quote(2_000_000, 2048);
        uint256 spared = parameters.baseFee == 0 ? flat : 4 * flat;
        VM.assertTrue(_fee.quote(0, 0) + spared >= ordinary, "an empty request");
        VM.assertTrue(_fee.quote(72_000_000, 0) + 36 * spared >= 36 * ordinary, "one that books as 36");
        VM.assertEq(ordinary, _fee.price(2_000_000, 2048), "the floor adds nothing to a whole unit");
    }

    function testFuzzNoDemandOverflowsTheFeeOrLocksIt(FeeParameters memory parameters, uint64 gasLimit) external {
        parameters.targetPerMinute |= 1;
        parameters.doubling = (parameters.doubling % 4) + 1;
        parameters.burst %= 64;
        _fee.configure(parameters);
        uint256 flat = parameters.baseFee + uint256(parameters.feePerGas) * gasLimit;
        flat += uint256(parameters.feePerByte) * 65_536;

        this.book(2000);
        VM.assertEq(_fee.price(gasLimit, 65_536), flat << DemandFee.MAX_DOUBLINGS, "at the ceiling");
        _wait((DemandFee.MAX_DOUBLINGS * parameters.doubling * 1 minutes) / parameters.targetPerMinute + 1);
        VM.assertEq(this.priceOf(gasLimit, 65_536), flat, "after the longest decay");
    }

    function book(uint256 count) external {
        for (uint256 i = 0; i < count; ++i) _fee.book(_index++);
    }

    function price() external view returns (uint256) {
        return _fee.price(0, 0);
    }

    function priceOf(uint64 gasLimit, uint256 dataLength) external view returns (uint256) {
        return _fee.price(gasLimit, dataLength);
    }

    function demand() external view returns (uint256) {
        return _fee.demand();
    }

    function _wait(uint256 duration) private {
        _now += duration;
        VM.warp(_now);
    }
}

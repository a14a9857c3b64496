// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PriorityInbox} from "../../contracts/PriorityInbox.sol";
import {PlainTree} from "../support/PlainTree.sol";
import {VM} from "../support/Vm.sol";
import {InboxDriver} from "./InboxDriver.sol";

contract InboxInvariantsTest {
    InboxDriver private _driver;

    receive() external payable {}

    function setUp() external {
        _driver = new InboxDriver();
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(_driver);
    }

    function testTheDefaultFeeIsFlatForABurstOf5000ThenRises() external {
        PriorityInbox inbox = _driver.inbox();
        uint256 flat = inbox.quote(0, 0);
        VM.deal(address(this), 6000 * flat);
        // A request that had to pay more would revert.
        for (uint256 i = 0; i < 5000; ++i) inbox.requestOperation{value: flat}(address(1), 0, 0, "");
        for (uint256 i = 0; i < 32; ++i) inbox.requestOperation{value: 2 * flat}(address(1), 0, 0, "");
        VM.assertTrue(inbox.quote(0, 0) > flat, "the fee after the burst");
    }

    /// forge-config: default.invariant.runs = 12
    function invariantEachOperationExecutesOnceAndInOrder() external view {
        PriorityInbox inbox = _driver.inbox();
        VM.assertEq(inbox.firstUnexecuted(), _driver.START() + _driver.executed(), "head");
        VM.assertEq(inbox.totalOperations(), _driver.START() + _driver.queue().length, "tail");
        VM.assertEq(inbox.lastBatch(), _driver.batches(), "last batch");
    }

    /// forge-config: default.invariant.runs = 4
    function invariantTheRootCoversEveryRequest() external view {
        bytes32[] memory queue = _driver.queue();
        VM.assertEq(_driver.inbox().root(), PlainTree.root(queue, queue.length), "root");
    }

    /// forge-config: default.invariant.runs = 4
    function invariantTheBalanceIsFeesAndTipsLessWithdrawals() external view {
        VM.assertEq(address(_driver.inbox()).balance, _driver.earned(), "balance");
    }
}

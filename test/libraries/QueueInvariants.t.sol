// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {PlainTree} from "../support/PlainTree.sol";
import {TreeHarness} from "../support/TreeHarness.sol";
import {VM} from "../support/Vm.sol";
import {QueueDriver} from "./QueueDriver.sol";

contract QueueInvariantsTest {
    QueueDriver private _driver;

    function setUp() external {
        _driver = new QueueDriver();
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(_driver);
    }

    function invariantEachOperationExecutesOnceAndInOrder() external view {
        bytes32[] memory appended = _driver.appended();
        bytes32[] memory executed = _driver.executed();
        VM.assertEq(executed, PlainTree.slice(appended, 0, executed.length), "executed operations");
        VM.assertEq(_driver.tree().firstUnexecuted(), _driver.START() + executed.length, "head");
        VM.assertEq(_driver.tree().totalOperations(), _driver.START() + appended.length, "tail");
    }

    /// forge-config: default.invariant.runs = 8
    function invariantEveryKnownSizeGivesTheTrueRoot() external view {
        bytes32[] memory appended = _driver.appended();
        (TreeHarness tree, uint256 window, uint256 imported) = (_driver.tree(), _driver.window(), _driver.imported());
        for (uint256 treeSize = 0; treeSize <= appended.length + 2; ++treeSize) {
            bool known = tree.isKnownSize(treeSize);
            VM.assertEq(known, PlainTree.knows(window, imported, appended.length, treeSize), "known size");
            if (known) VM.assertEq(tree.rootAt(treeSize), PlainTree.root(appended, treeSize), "root");
        }
    }
}

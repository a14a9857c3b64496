// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Batch, IBatchVerifier} from "../../contracts/interfaces/IBatchVerifier.sol";
import {Commitment, Proof} from "../../contracts/libraries/PriorityTree.sol";
import {InboxConfig, PriorityInbox} from "../../contracts/PriorityInbox.sol";
import {PlainTree} from "../support/PlainTree.sol";
import {VM} from "../support/Vm.sol";

/// @notice Drives an inbox as user, executor and admin, and keeps a plain array queue and a ledger beside it.
contract InboxDriver {
    uint64 public constant START = 1000;

    PriorityInbox public inbox;
    uint256 public executed;
    uint64 public batches;
    /// @notice Fees and tips paid to the present inbox, less withdrawals.
    uint256 public earned;
    bytes32[] private _queue;

    constructor() {
        importIntoNewInbox();
    }

    receive() external payable {}

    function request(uint8 count, uint24 gasLimit, uint64 tip, uint64 excess, bytes calldata data) external {
        for (uint256 i = 0; i <= count % 24; ++i) {
            uint256 price = inbox.quote(gasLimit, data.length) + tip;
            VM.deal(address(this), price + excess);
            (uint256 index, bytes32 hash) =
                inbox.requestOperation{value: price + excess}(address(1), gasLimit, tip, data);
            VM.assertEq(index, START + _queue.length, "index");
            VM.assertEq(address(this).balance, excess, "refund");
            _queue.push(hash);
            earned += price;
        }
    }

    function execute(uint8 first, uint8 second) external {
        uint256 middle = _endAfter(executed, first);
        uint256 end = _endAfter(middle, second);
        Batch[] memory list = new Batch[](2);
        list[0] = _batch(++batches, PlainTree.slice(_queue, executed, middle));
        list[1] = _batch(++batches, PlainTree.slice(_queue, middle, end));
        inbox.executeBatches(list, _prove(executed, end));
        executed = end;
    }

    /// @notice Offers true operations with their true proof, from anywhere but the head.
    function executeOutOfTurn(uint256 position, uint8 count) external {
        if (_queue.length == 0 || position % _queue.length == executed) return;
        uint256 from = position % _queue.length;
        Proof memory proof = _prove(from, _endAfter(from + 1, count));
        Batch[] memory list = new Batch[](1);
        list[0] = _batch(batches + 1, proof.itemHashes);
        // solhint-disable-next-line avoid-low-level-calls
        (bool passed,) = address(inbox).call(abi.encodeCall(inbox.executeBatches, (list, proof)));
        VM.assertFalse(passed, "a batch out of turn");
    }

    function withdraw(uint256 seed) external {
        uint256 amount = seed % (earned + 1);
        inbox.withdraw(payable(address(this)), amount);
        earned -= amount;
    }

    function queue() external view returns (bytes32[] memory) {
        return _queue;
    }

    function importIntoNewInbox() public {
        uint64 size = uint64(_queue.length);
        bytes32[] memory peaks = size == 0 ? new bytes32[](0) : inbox.peaksAt(size);
        Commitment memory commitment = Commitment(START, size, uint64(START + executed), peaks);
        IBatchVerifier none = IBatchVerifier(address(0));
        inbox = new PriorityInbox(InboxConfig(270, address(this), address(this), none, 1 days, batches, commitment));
        earned = 0;
    }

    function _endAfter(uint256 from, uint8 count) private view returns (uint256 end) {
        end = from + (count % 16);
        if (end > _queue.length) end = _queue.length;
    }

    function _prove(uint256 from, uint256 to) private view returns (Proof memory proof) {
        if (from < to) proof = PlainTree.prove(PlainTree.build(_queue, _queue.length), 0, from, to, _queue.length);
    }

    function _batch(uint64 number, bytes32[] memory items) private pure returns (Batch memory) {
        bytes32 hash = keccak256("");
        for (uint256 i = 0; i < items.length; ++i) hash = keccak256(abi.encode(hash, items[i]));
        return Batch(number, uint64(items.length), hash, 0);
    }
}

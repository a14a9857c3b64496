// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Batch, IBatchVerifier} from "../../contracts/interfaces/IBatchVerifier.sol";
import {Commitment} from "../../contracts/libraries/PriorityTree.sol";
import {PriorityInboxUpgradeable} from "../../contracts/PriorityInboxUpgradeable.sol";

/// @notice Overrides the fee and the hook, as a rollup might.
contract CustomInbox is PriorityInboxUpgradeable(270, 1 hours) {
    IBatchVerifier private constant NO_VERIFIER = IBatchVerifier(address(0));

    bytes private _callback;

    event Hooked(uint256 number, uint256 from, uint256 to, uint256 firstUnexecuted);

    function initialize(address executor) external initializer {
        __PriorityInbox_init(msg.sender, executor, NO_VERIFIER, 0, Commitment(0, 0, 0, new bytes32[](0)));
    }

    /// @dev The arguments are bad, so that a part which got past its guard would fail with another error.
    function initializeLate(uint256 part) external {
        Commitment memory legacy = Commitment(1, 0, 0, new bytes32[](0));
        if (part == 0) __PriorityInbox_init(address(0), address(0), NO_VERIFIER, 0, legacy);
        else if (part == 1) __BatchExecution_init(address(0), address(0), NO_VERIFIER);
        else __OperationRequests_init();
    }

    /// @notice Has the hook call this contract, as one that calls out could be called back.
    function setCallback(bytes calldata callback) external {
        _callback = callback;
    }

    function quote(uint64 gasLimit, uint256 dataLength) public pure override returns (uint256) {
        return gasLimit + dataLength;
    }

    function _afterBatch(Batch calldata batch, uint256 from, uint256 to) internal override {
        emit Hooked(batch.number, from, to, firstUnexecuted());
        if (_callback.length != 0) Address.functionCall(address(this), _callback);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {UUPSUpgradeable} from "@openzeppelin/contracts/proxy/utils/UUPSUpgradeable.sol";
import {PriorityInboxUpgradeable} from "../../../contracts/PriorityInboxUpgradeable.sol";
import {Batch, IBatchVerifier} from "../../../contracts/interfaces/IBatchVerifier.sol";
import {Commitment} from "../../../contracts/libraries/PriorityTree.sol";

contract MyRollup is PriorityInboxUpgradeable, UUPSUpgradeable {
    /// @notice The state roots that withdrawals may be proven against.
    mapping(uint256 batch => bytes32) public stateRoots;

    error GasLimitTooLow(uint256 gasLimit);

    constructor() PriorityInboxUpgradeable(270, 3 days) {
        _disableInitializers();
    }

    function initialize(address admin, address executor, bytes32 genesisRoot) external initializer {
        __PriorityInbox_init(admin, executor, IBatchVerifier(address(0)), 0, Commitment(0, 0, 0, new bytes32[](0)));
        _setLastBatchCommitment(genesisRoot);
    }

    function _beforeRequest(address, uint64 gasLimit, uint192, bytes calldata) internal pure override {
        if (gasLimit < 21_000) revert GasLimitTooLow(gasLimit);
    }

    function _afterBatch(Batch calldata batch, uint256, uint256) internal override {
        stateRoots[batch.number] = batch.commitment;
    }

    function _afterCommitmentSet(uint256 number, bytes32 commitment) internal override {
        stateRoots[number] = commitment;
    }

    // solhint-disable-next-line no-empty-blocks
    function _authorizeUpgrade(address) internal override onlyRole(DEFAULT_ADMIN_ROLE) {}
}

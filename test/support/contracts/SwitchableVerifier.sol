// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Batch, IBatchVerifier} from "../../../contracts/interfaces/IBatchVerifier.sol";

/// @notice Calls every batch up to `provenUpTo` proven. Anyone may move that mark.
contract SwitchableVerifier is IBatchVerifier {
    uint64 public provenUpTo;

    function setProvenUpTo(uint64 number) external {
        provenUpTo = number;
    }

    function isProven(Batch calldata batch) external view returns (bool) {
        return batch.number <= provenUpTo;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Batch, IBatchVerifier} from "../interfaces/IBatchVerifier.sol";

/// @title Stands in for a validity proof on local chains
/// @notice It accepts any batch. So the executor, and anyone while a hatch is open, could take all of a bridge's funds.
contract AcceptAllVerifier is IBatchVerifier {
    /// @inheritdoc IBatchVerifier
    function isProven(Batch calldata) external pure returns (bool) {
        return true;
    }
}

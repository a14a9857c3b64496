// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// An heir that imports this whole file relies on it for the names that its initializer needs.
/* solhint-disable no-unused-import */
import {GatewayMoves} from "./gateway/GatewayMoves.sol";
import {BatchExecution} from "./inbox/BatchExecution.sol";
import {OperationRequests} from "./inbox/OperationRequests.sol";
import {Status} from "./inbox/Status.sol";
import {IBatchVerifier} from "./interfaces/IBatchVerifier.sol";
import {Commitment, PriorityTree} from "./libraries/PriorityTree.sol";
import {Origin, PriorityInboxBase} from "./PriorityInboxBase.sol";

/// @title A rollup's L1 priority queue that can move to a Gateway and back, to inherit behind a proxy
/// @notice It is `PriorityInboxBase` and the moves, so a proxy on the base can upgrade to it.
abstract contract PriorityInboxUpgradeable is PriorityInboxBase, GatewayMoves {
    /// @dev Both values are part of the implementation's code, and go into each operation's hash. Give every later
    /// implementation the same ones.
    constructor(uint256 l2ChainId_, uint32 expiryPeriod) PriorityInboxBase(l2ChainId_, expiryPeriod) {}

    /// @inheritdoc PriorityInboxBase
    function status() public view override returns (Status memory current) {
        _fillStatus(current);
        _fillMoveStatus(current);
    }
}

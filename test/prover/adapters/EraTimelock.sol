// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {
    TimeNotReached,
    Unauthorized
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/common/L1ContractErrors.sol";
import {
    IExecutor
} from "@matterlabs/zksync-contracts/contracts/l1-contracts/state-transition/chain-interfaces/IExecutor.sol";

/// @notice Stands in for Era's validator timelock: it passes one executor's calls on to the chain that they name.
contract EraTimelock {
    address private immutable CHAIN;
    address private immutable EXECUTOR;
    mapping(uint256 number => uint256 time) private _heldUntil;

    constructor(address chain, address executor) {
        (CHAIN, EXECUTOR) = (chain, executor);
    }

    function hold(uint256 number, uint256 until) external {
        _heldUntil[number] = until;
    }

    function executeBatchesSharedBridge(address chain, uint256 from, uint256 to, bytes calldata data) external {
        require(hasRole(chain, keccak256("EXECUTOR_ROLE"), msg.sender), Unauthorized(msg.sender));
        for (uint256 number = from; number <= to; ++number) {
            require(block.timestamp >= _heldUntil[number], TimeNotReached(_heldUntil[number], block.timestamp));
        }
        IExecutor(chain).executeBatchesSharedBridge(chain, from, to, data);
    }

    function executionDelay() external pure returns (uint32) {
        return 3 hours;
    }

    function hasRole(address chain, bytes32 role, address account) public view returns (bool) {
        return chain == CHAIN && role == keccak256("EXECUTOR_ROLE") && account == EXECUTOR;
    }
}

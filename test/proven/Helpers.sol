// SPDX-License-Identifier: MIT
// solhint-disable one-contract-per-file
pragma solidity ^0.8.28;

import {IMessageReceiver} from "../../contracts/interfaces/IMessageReceiver.sol";

/// @notice Logs what it is handed, and refuses an empty payload.
contract LoggingReceiver is IMessageReceiver {
    event Received(address messenger, uint256 sourceChainId, address sender, bytes payload);

    error EmptyPayload();

    function receiveMessage(uint256 sourceChainId, address sender, bytes calldata payload) external {
        if (payload.length == 0) revert EmptyPayload();
        emit Received(msg.sender, sourceChainId, sender, payload);
    }
}

interface IResolvingGame {
    function status() external view returns (uint8);
}

/// @notice A registry for Optimism's real games, whose package predates `isGameClaimValid`.
contract WonGames {
    uint8 private constant DEFENDER_WINS = 2;

    function isGameClaimValid(IResolvingGame game) external view returns (bool) {
        return game.status() == DEFENDER_WINS;
    }
}

/// @notice A game, won already, whose claim is a super root: a version, a time, and each chain's id and output root.
contract SuperRootGame is IResolvingGame {
    uint8 public status = 2;
    bytes32 public rootClaim;
    mapping(uint256 chainId => bytes32) private _roots;

    error UnknownChainId();

    constructor(uint256[] memory chainIds, bytes32[] memory roots) {
        bytes memory superRoot = abi.encodePacked(uint8(1), uint64(block.timestamp));
        for (uint256 i = 0; i < roots.length; ++i) {
            _roots[chainIds[i]] = roots[i];
            superRoot = abi.encodePacked(superRoot, chainIds[i], roots[i]);
        }
        rootClaim = keccak256(superRoot);
    }

    function rootClaimByChainId(uint256 chainId) external view returns (bytes32) {
        if (_roots[chainId] == 0) revert UnknownChainId();
        return _roots[chainId];
    }
}

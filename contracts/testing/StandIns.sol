// SPDX-License-Identifier: MIT
// solhint-disable one-contract-per-file, immutable-vars-naming
pragma solidity ^0.8.28;

import {IBlockAnchor} from "../interfaces/IBlockAnchor.sol";

// Stand-ins for the contracts of a Gateway's stack, for tests on local nodes. They read as the real ones do, but anyone
// may write to them, so anyone could forge a message through them.

/// @title An anchor that vouches for whatever it is told
contract StandInAnchor is IBlockAnchor {
    /// @inheritdoc IBlockAnchor
    mapping(bytes32 blockHash => bool) public isAnchored;

    uint256 private _number;
    bytes32 private _hash;

    /// @notice Anchors a block, and makes it the latest.
    function set(uint256 number, bytes32 hash) external {
        isAnchored[hash] = true;
        (_number, _hash) = (number, hash);
    }

    /// @inheritdoc IBlockAnchor
    function latestBlock() external view returns (uint256 number, bytes32 hash) {
        return (_number, _hash);
    }
}

/// @title Stands in for the OP Stack's `L1Block`
contract StandInL1Block {
    /// @notice The number of the L1 block that was set last.
    uint64 public number;
    /// @notice Its hash.
    bytes32 public hash;

    /// @notice Does what the first transaction of each block does on the OP Stack.
    function set(uint64 number_, bytes32 hash_) external {
        (number, hash) = (number_, hash_);
    }
}

/// @title Stands in for an OP Stack dispute game that nobody challenges
contract StandInGame {
    /// @notice The output root.
    bytes32 public immutable rootClaim;
    /// @notice The number of its block.
    uint256 public immutable l2SequenceNumber;
    /// @notice When the game was made.
    uint64 public immutable createdAt = uint64(block.timestamp);

    constructor(bytes32 rootClaim_, uint256 number) {
        rootClaim = rootClaim_;
        l2SequenceNumber = number;
    }
}

/// @title Stands in for the OP Stack's `AnchorStateRegistry`, and for its `DisputeGameFactory`
contract StandInGameRegistry {
    /// @notice The seconds from a game's making until it is valid.
    uint256 public immutable disputeGameFinalityDelaySeconds;

    StandInGame[] private _games;
    mapping(StandInGame game => bool) private _proper;

    /// @notice A game was made.
    event DisputeGameCreated(address indexed disputeProxy, uint32 indexed gameType, bytes32 indexed rootClaim);

    constructor(uint256 delay) {
        disputeGameFinalityDelaySeconds = delay;
    }

    /// @notice Makes a game that claims this output root for the block of this number.
    function propose(bytes32 rootClaim, uint256 number) external {
        StandInGame game = new StandInGame(rootClaim, number);
        _games.push(game);
        _proper[game] = true;
        emit DisputeGameCreated(address(game), respectedGameType(), rootClaim);
    }

    /// @notice Makes a game invalid for good.
    function blacklistDisputeGame(StandInGame game) external {
        _proper[game] = false;
    }

    /// @notice Whether the game was made here, is not blacklisted, and is past the delay.
    function isGameClaimValid(StandInGame game) external view returns (bool) {
        return _proper[game] && block.timestamp >= game.createdAt() + disputeGameFinalityDelaySeconds;
    }

    /// @notice This contract.
    function disputeGameFactory() external view returns (address) {
        return address(this);
    }

    /// @notice How many games were made.
    function gameCount() external view returns (uint256) {
        return _games.length;
    }

    /// @notice A game, counted from the oldest.
    function gameAtIndex(uint256 index) external view returns (uint32 gameType, uint64 timestamp, address proxy) {
        return (respectedGameType(), _games[index].createdAt(), address(_games[index]));
    }

    /// @notice The type of every game here.
    function respectedGameType() public pure returns (uint32) {
        return 0;
    }
}

/// @title Stands in for the `Buffer` of Arbitrum's block-hash pusher
contract StandInBuffer {
    /// @notice The highest block that was pushed.
    uint64 public newestBlockNumber;

    mapping(uint256 number => bytes32) private _hashes;

    /// @notice That block was not pushed.
    error UnknownParentChainBlockHash(uint256 number);

    /// @notice Does what a push from L1 does: takes the hashes of consecutive blocks.
    function receiveHashes(uint256 first, bytes32[] calldata hashes) external {
        for (uint256 i = 0; i < hashes.length; ++i) {
            _hashes[first + i] = hashes[i];
            if (first + i > newestBlockNumber) newestBlockNumber = uint64(first + i);
        }
    }

    /// @notice The hash of a block that was pushed.
    function parentChainBlockHash(uint256 number) external view returns (bytes32) {
        if (_hashes[number] == 0) revert UnknownParentChainBlockHash(number);
        return _hashes[number];
    }
}

/// @title Stands in for Arbitrum's `Outbox`
contract StandInOutbox {
    /// @notice The hash of the last confirmed block that had this send root.
    mapping(bytes32 sendRoot => bytes32 blockHash) public roots;

    /// @notice An assertion was confirmed.
    event SendRootUpdated(bytes32 indexed outputRoot, bytes32 indexed l2BlockHash);

    /// @notice Does what the rollup does when it confirms an assertion.
    function updateSendRoot(bytes32 sendRoot, bytes32 blockHash) external {
        roots[sendRoot] = blockHash;
        emit SendRootUpdated(sendRoot, blockHash);
    }
}

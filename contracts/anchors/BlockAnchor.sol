// SPDX-License-Identifier: MIT
// solhint-disable immutable-vars-naming
pragma solidity ^0.8.28;

import {IBlockAnchor} from "../interfaces/IBlockAnchor.sol";

/// @title Keeps the blocks that a stack's own contract has vouched for
/// @notice Those contracts overwrite or forget their hashes, so an anchor keeps a copy for good. An heir adds a
/// function by which anyone has it take a block.
abstract contract BlockAnchor is IBlockAnchor {
    /// @notice The stack's contract whose word is taken.
    address public immutable source;

    /// @inheritdoc IBlockAnchor
    mapping(bytes32 blockHash => bool) public isAnchored;

    uint256 private _latestNumber;
    bytes32 private _latestHash;

    /// @notice Messages can be proven against this block from now on.
    event BlockAnchored(uint256 indexed number, bytes32 indexed hash);

    /// @notice The source must be a contract on this chain.
    error SourceHasNoCode(address source);
    /// @notice The source knows no block yet.
    error NoBlock();

    constructor(address source_) {
        if (source_.code.length == 0) revert SourceHasNoCode(source_);
        source = source_;
    }

    /// @inheritdoc IBlockAnchor
    function latestBlock() external view returns (uint256 number, bytes32 hash) {
        return (_latestNumber, _latestHash);
    }

    /// @dev A repeated or older block is no error, so that nobody fails for coming second.
    function _anchor(uint256 number, bytes32 hash) internal {
        if (hash == 0) revert NoBlock();
        if (isAnchored[hash]) return;
        isAnchored[hash] = true;
        if (number > _latestNumber) (_latestNumber, _latestHash) = (number, hash);
        emit BlockAnchored(number, hash);
    }
}

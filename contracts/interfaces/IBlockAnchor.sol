// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Vouches for blocks of the other chain
/// @notice Whoever can make an anchor vouch for a false block can forge any message from that chain. So vouch only for
/// a block that no reorg can undo without undoing the anchoring too. A block that is anchored must stay so, or
/// strangers could outdate every relay by anchoring a newer one.
interface IBlockAnchor {
    /// @notice The highest block that is anchored. Both values are zero if there is none yet.
    function latestBlock() external view returns (uint256 number, bytes32 hash);

    /// @notice Whether the block with this hash is anchored.
    function isAnchored(bytes32 blockHash) external view returns (bool);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BlockAnchor} from "./BlockAnchor.sol";

/// @title What the anchor reads of the OP Stack's `L1Block`
interface IOpL1Block {
    /// @notice The number of the L1 block that the current block derives from.
    function number() external view returns (uint64);

    /// @notice The hash of that block.
    function hash() external view returns (bytes32);
}

/// @title On an OP Stack Gateway, vouches for L1's blocks
/// @notice If L1 drops such a block, the Gateway drops its own that derive from it, and the anchoring with them.
contract OpL1BlockAnchor is BlockAnchor {
    /// @notice Tells a carrier how to advance this anchor.
    string public constant KIND = "op-l1-block";

    /// @param l1Block The predeploy at 0x4200000000000000000000000000000000000015.
    constructor(address l1Block) BlockAnchor(l1Block) {}

    /// @notice Anchors the block that `L1Block` holds now. It keeps no others.
    function advance() external {
        _anchor(IOpL1Block(source).number(), IOpL1Block(source).hash());
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BlockAnchor} from "./BlockAnchor.sol";

/// @title What the anchor reads of the `Buffer` of Arbitrum's block-hash pusher
interface IArbitrumBuffer {
    /// @notice The hash of an L1 block. It reverts if that was never pushed, or has been overwritten.
    function parentChainBlockHash(uint256 number) external view returns (bytes32);
}

/// @title On an Arbitrum Gateway, vouches for L1's blocks
/// @notice The buffer learns a hash when anyone pays the pusher on L1 to send it. If L1 drops that block, it drops the
/// push too, and the Gateway drops the anchoring.
contract ArbitrumBufferAnchor is BlockAnchor {
    /// @notice Tells a carrier how to advance this anchor.
    string public constant KIND = "arbitrum-buffer";

    /// @param buffer The pusher's `Buffer`. Its usual address is 0x0000000048C4Ed10cF14A02B9E0AbDDA5227b071.
    constructor(address buffer) BlockAnchor(buffer) {}

    /// @notice Anchors a block that the buffer holds.
    /// @param number The block's number on L1, such as the buffer's `newestBlockNumber()`.
    function advance(uint256 number) external {
        _anchor(number, IArbitrumBuffer(source).parentChainBlockHash(number));
    }
}

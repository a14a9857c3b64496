// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BlockHeader} from "@openzeppelin/contracts/utils/BlockHeader.sol";
import {BlockAnchor} from "./BlockAnchor.sol";

/// @title What the anchor reads of Arbitrum's `Outbox`
interface IArbitrumOutbox {
    /// @notice The hash of the last confirmed block that had this send root, or zero.
    function roots(bytes32 sendRoot) external view returns (bytes32);
}

/// @title On L1, vouches for the blocks of an Arbitrum Gateway
/// @notice It believes the confirmed assertions that the Gateway's own withdrawals rest on.
contract ArbitrumOutboxAnchor is BlockAnchor {
    /// @notice Tells a carrier how to advance this anchor.
    string public constant KIND = "arbitrum-outbox";

    /// @notice The outbox has another block for this send root, or none. A later assertion with the same send root
    /// replaces an earlier one: take the newest `SendRootUpdated`.
    error BlockNotConfirmed(bytes32 blockHash, bytes32 confirmed);

    /// @param outbox The Gateway's `Outbox`, as its rollup's `outbox()` names it.
    constructor(address outbox) BlockAnchor(outbox) {}

    /// @notice Anchors the block of a confirmed assertion.
    /// @param sendRoot As the outbox logged it in `SendRootUpdated`.
    /// @param header The header, in RLP, of the block that was logged with it.
    function advance(bytes32 sendRoot, bytes calldata header) external {
        bytes32 hash = keccak256(header);
        bytes32 confirmed = IArbitrumOutbox(source).roots(sendRoot);
        if (hash != confirmed) revert BlockNotConfirmed(hash, confirmed);
        _anchor(BlockHeader.getNumber(header), hash);
    }
}

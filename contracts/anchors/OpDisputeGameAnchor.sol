// SPDX-License-Identifier: MIT
// solhint-disable immutable-vars-naming
pragma solidity ^0.8.28;

import {BlockHeader} from "@openzeppelin/contracts/utils/BlockHeader.sol";
import {BlockAnchor} from "./BlockAnchor.sol";

/// @title What the anchor reads of an OP Stack dispute game
interface IOpDisputeGame {
    /// @notice An output root, or a super root that holds one for each of several chains.
    function rootClaim() external view returns (bytes32);

    /// @notice One chain's output root. Older games lack this function.
    function rootClaimByChainId(uint256 chainId) external view returns (bytes32);
}

/// @title What the anchor reads of the OP Stack's `AnchorStateRegistry`
interface IOpAnchorStateRegistry {
    /// @notice Whether the game is the factory's own, of the respected type, won by its defender and past the finality
    /// delay, and is neither blacklisted nor retired. It is false for all games while the chain is paused.
    function isGameClaimValid(IOpDisputeGame game) external view returns (bool);
}

/// @title On L1, vouches for the blocks of an OP Stack Gateway
/// @notice It believes the games that the Gateway's own withdrawals rest on. A block stays anchored even if its game
/// is blacklisted later, as a withdrawal stays paid.
contract OpDisputeGameAnchor is BlockAnchor {
    /// @notice Tells a carrier how to advance this anchor.
    string public constant KIND = "op-dispute-game";

    bytes32 private constant OUTPUT_VERSION = 0;

    /// @notice The Gateway's chain id, which picks its output root from a super root.
    uint256 public immutable gatewayChainId;

    /// @notice The registry does not call this game's claim valid, or not yet.
    error GameNotValid(address game);
    /// @notice The game does not claim the output root that the header and the storage root make.
    error OutputRootNotClaimed(address game, bytes32 outputRoot);

    /// @param registry The Gateway's `AnchorStateRegistry`, as its portal's `anchorStateRegistry()` names it.
    /// @param gatewayChainId_ The Gateway's chain id.
    constructor(address registry, uint256 gatewayChainId_) BlockAnchor(registry) {
        gatewayChainId = gatewayChainId_;
    }

    /// @notice Anchors the block of a valid game.
    /// @param game The game's address.
    /// @param messagePasserStorageRoot The storage root of `L2ToL1MessagePasser` in that block.
    /// @param header That block's header in RLP.
    function advance(IOpDisputeGame game, bytes32 messagePasserStorageRoot, bytes calldata header) external {
        if (!IOpAnchorStateRegistry(source).isGameClaimValid(game)) revert GameNotValid(address(game));
        bytes32 hash = keccak256(header);
        bytes32 outputRoot =
            keccak256(abi.encode(OUTPUT_VERSION, BlockHeader.getStateRoot(header), messagePasserStorageRoot, hash));
        if (!_claims(game, outputRoot)) revert OutputRootNotClaimed(address(game), outputRoot);
        _anchor(BlockHeader.getNumber(header), hash);
    }

    /// @dev A super root never passes for an output root: it hashes 9 bytes and 64 for each chain, never 128.
    function _claims(IOpDisputeGame game, bytes32 outputRoot) private view returns (bool) {
        if (game.rootClaim() == outputRoot) return true;
        try game.rootClaimByChainId(gatewayChainId) returns (bytes32 claimed) {
            return claimed == outputRoot;
        } catch {
            return false;
        }
    }
}

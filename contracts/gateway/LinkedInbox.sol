// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BatchExecution} from "../inbox/BatchExecution.sol";
import {IMessageReceiver} from "../interfaces/IMessageReceiver.sol";
import {IMessenger} from "../interfaces/IMessenger.sol";
import {Route} from "./Messages.sol";

/// @notice The way to the other layer. All zero if there is none.
/// @param chainId The other layer's chain.
/// @param inbox The inbox there.
/// @param messenger The `IMessenger` on this chain.
struct Link {
    uint256 chainId;
    address inbox;
    address messenger;
}

/// @notice All that changes in an inbox, for one call.
/// @param epoch L1: the newest epoch entered. Gateway: the newest opened. Zero for none.
/// @param settling Whether this contract executes batches now.
/// @param returned L1: this epoch's record has come back, and awaits `resume`. Gateway: false.
/// @param sentSize L1: the largest tree size sent in this epoch. Gateway: the largest that has arrived.
/// @param lastSentBlock L1: the block of the newest `enter` or `checkpoint`. Gateway: zero.
struct Status {
    uint64 totalOperations;
    uint64 firstUnexecuted;
    uint64 lastBatch;
    bytes32 root;
    uint64 epoch;
    bool settling;
    bool returned;
    uint64 sentSize;
    uint64 lastSentBlock;
    Link link;
}

/// @title An inbox that exchanges messages with its twin on another layer
abstract contract LinkedInbox is IMessageReceiver, BatchExecution {
    /// @custom:storage-location erc7201:priority-tree.storage.LinkedInbox
    struct LinkedInboxStorage {
        Link link;
    }

    bytes32 private constant LINK_SLOT = 0x39040047077a9d6ad85c7654ac1a5efb2c7fc8150b06a390de11c8de36a2a600;

    /// @notice The link changed.
    event LinkSet(Link link);
    /// @notice This contract took over execution, and goes on from these counters.
    event CountersSet(uint256 indexed epoch, uint256 firstUnexecuted, uint256 lastBatch);
    /// @notice A message came that was stale or repeated, and changed nothing.
    event MessageIgnored(uint256 indexed epoch);

    /// @notice A link needs the other layer's chain id and inbox.
    error IncompleteLink(uint256 chainId, address inbox);
    /// @notice Only the link's messenger delivers messages.
    error NotMessenger(address caller);
    /// @notice The message does not come from the linked inbox.
    error WrongSender(uint256 sourceChainId, address sender);
    /// @notice The message was written for another rollup, pair of inboxes or direction.
    error WrongRoute(Route route);

    /// @inheritdoc IMessageReceiver
    function receiveMessage(uint256 sourceChainId, address sender, bytes calldata payload) external {
        Link storage link = _link();
        if (msg.sender != link.messenger) revert NotMessenger(msg.sender);
        if (sourceChainId != link.chainId || sender != link.inbox) revert WrongSender(sourceChainId, sender);

        (Route memory route, bytes memory body) = abi.decode(payload, (Route, bytes));
        Route memory expected = Route(l2ChainId(), sourceChainId, sender, block.chainid, address(this));
        if (keccak256(abi.encode(route)) != keccak256(abi.encode(expected))) revert WrongRoute(route);
        _receive(body);
    }

    /// @dev Handles the body of an authentic message, which may be stale or repeated.
    function _receive(bytes memory body) internal virtual;

    /// @dev Passes all the value of the call to the messenger.
    function _send(bytes memory body, bytes calldata bridgeOptions) internal {
        Link memory link = _link();
        Route memory route = Route(l2ChainId(), block.chainid, address(this), link.chainId, link.inbox);
        bytes memory payload = abi.encode(route, body);
        IMessenger(link.messenger).sendMessage{value: msg.value}(link.chainId, link.inbox, payload, bridgeOptions);
    }

    function _setLink(Link memory link) internal {
        if (link.chainId == 0 || link.inbox == address(0)) revert IncompleteLink(link.chainId, link.inbox);
        _requireContract(link.messenger);
        _linked().link = link;
        emit LinkSet(link);
    }

    function _takeOver(uint64 epoch, uint64 firstUnexecuted_, uint64 lastBatch_) internal {
        _startSettling(firstUnexecuted_, lastBatch_);
        emit CountersSet(epoch, firstUnexecuted_, lastBatch_);
    }

    /// @dev Fills the fields that mean the same on both layers.
    function _status() internal view returns (Status memory current) {
        current.totalOperations = uint64(totalOperations());
        current.firstUnexecuted = uint64(firstUnexecuted());
        current.lastBatch = uint64(lastBatch());
        current.root = root();
        current.settling = _isSettling();
        current.link = _link();
    }

    function _link() internal view returns (Link storage) {
        return _linked().link;
    }

    function _linked() private pure returns (LinkedInboxStorage storage $) {
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := LINK_SLOT
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BatchExecution} from "../inbox/BatchExecution.sol";
import {Namespace} from "../inbox/Namespace.sol";
// Heirs import `Status` from here too.
// solhint-disable-next-line no-unused-import
import {Link, Status} from "../inbox/Status.sol";
import {IMessageReceiver} from "../interfaces/IMessageReceiver.sol";
import {IMessenger} from "../interfaces/IMessenger.sol";
import {Route} from "./Messages.sol";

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
        Link storage link = _link();
        // A `Route`, field by field: building the struct takes more code.
        bytes memory payload = abi.encode(l2ChainId(), block.chainid, address(this), link.chainId, link.inbox, body);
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

    function _link() internal view returns (Link storage) {
        return _linked().link;
    }

    function _linked() private pure returns (LinkedInboxStorage storage $) {
        bytes32 slot = Namespace.locate(LINK_SLOT);
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := slot
        }
    }
}

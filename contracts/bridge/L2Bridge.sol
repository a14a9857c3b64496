// SPDX-License-Identifier: MIT
// solhint-disable immutable-vars-naming
pragma solidity ^0.8.28;

import {Clones} from "@openzeppelin/contracts/proxy/Clones.sol";
import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {StorageSlot} from "@openzeppelin/contracts/utils/StorageSlot.sol";
import {BitMaps} from "@openzeppelin/contracts/utils/structs/BitMaps.sol";
import {BridgedToken} from "./BridgedToken.sol";
import {ETHER, slotOf, Withdrawal} from "./Withdrawal.sol";

/// @dev The address under which a contract on L1 acts on L2: see `AddressAlias`.
function aliasOf(address l1Contract) pure returns (address) {
    unchecked {
        return address(uint160(l1Contract) + uint160(0x1111000000000000000000000000000000001111));
    }
}

/// @title The bridge's half on L2, which is also the ERC-20 of bridged ether
/// @notice It has no roles. It trusts that only an operation of `l1Bridge` can call from that contract's alias.
/// @dev It calls nobody but its own twins, so a deposit can fail here only for want of gas.
contract L2Bridge is ERC20("Bridged Ether", "bETH") {
    using BitMaps for BitMaps.BitMap;

    /// @notice The half on L1, under its own address there.
    address public immutable l1Bridge;
    /// @notice The `BridgedToken` of which each twin is a clone.
    address public immutable twinImplementation = address(new BridgedToken());

    /// @notice The id of the next withdrawal.
    uint256 public totalWithdrawals;
    BitMaps.BitMap private _credited;

    /// @notice A deposit was credited. `token` is its address on L1, or zero for ether.
    event DepositCredited(uint256 indexed id, address indexed token, address indexed recipient, uint256 amount);
    /// @notice A token's first deposit made its twin.
    event TwinCreated(address indexed token, address twin);
    /// @notice A withdrawal can be claimed on L1, once this block or a later one is the inbox's commitment.
    event Withdrawn(uint256 indexed id, address indexed from, address indexed recipient, address token, uint256 amount);

    /// @notice Only an operation of the bridge on L1 may credit a deposit.
    error NotTheL1Bridge(address caller);
    /// @notice Nobody could claim a withdrawal to the zero address.
    error ZeroRecipient();
    /// @notice This token was never deposited. Name a token by its address on L1, not by its twin's.
    error NoTwin(address token);

    /// @param l1Bridge_ The address that the `L1Bridge` has, or will have.
    constructor(address l1Bridge_) {
        l1Bridge = l1Bridge_;
    }

    /// @notice Credits ether that was locked on L1, unless this id has been credited.
    function finalizeDeposit(uint256 id, address recipient, uint256 amount) external {
        if (_recordCredit(id, ETHER, recipient, amount)) _mint(recipient, amount);
    }

    /// @notice The same for a token. Its first deposit makes its twin, with this symbol and these decimals.
    function finalizeTokenDeposit(
        uint256 id,
        address recipient,
        uint256 amount,
        address token,
        bytes31 symbol_,
        uint8 decimals_
    ) external {
        if (!_recordCredit(id, token, recipient, amount)) return;
        BridgedToken twin = BridgedToken(twinOf(token));
        if (address(twin).code.length == 0) {
            Clones.cloneDeterministic(twinImplementation, bytes20(token));
            twin.initialize(symbol_, decimals_);
            emit TwinCreated(token, address(twin));
        }
        twin.mint(recipient, amount);
    }

    /// @notice Burns some of the caller's balance, for `L1Bridge.claim` to pay out. Request this call through the inbox
    /// to force an exit.
    /// @param token The token's address on L1, or zero for ether.
    /// @param recipient Who is paid on L1.
    function withdraw(address token, address recipient, uint256 amount) external {
        if (recipient == address(0)) revert ZeroRecipient();
        if (token == ETHER) {
            _burn(msg.sender, amount);
        } else {
            address twin = twinOf(token);
            if (twin.code.length == 0) revert NoTwin(token);
            BridgedToken(twin).burn(msg.sender, amount);
        }
        uint256 id = totalWithdrawals++;
        // It is never unset, so every later block proves it.
        StorageSlot.getBooleanSlot(slotOf(Withdrawal(id, token, recipient, amount))).value = true;
        emit Withdrawn(id, msg.sender, recipient, token, amount);
    }

    /// @notice Whether the deposit with this id has been credited, by its own operation or by a retry.
    function isCredited(uint256 id) public view returns (bool) {
        return _credited.get(id);
    }

    /// @notice The ERC-20 on L2 that stands for a token of L1: this contract for ether. A token's twin has no code
    /// before its first deposit.
    function twinOf(address token) public view returns (address) {
        return token == ETHER ? address(this) : Clones.predictDeterministicAddress(twinImplementation, bytes20(token));
    }

    /// @dev False for a repeat. That does not revert, so that a failed operation always means too little gas.
    function _recordCredit(uint256 id, address token, address recipient, uint256 amount) private returns (bool) {
        if (msg.sender != aliasOf(l1Bridge)) revert NotTheL1Bridge(msg.sender);
        if (isCredited(id)) return false;
        _credited.set(id);
        emit DepositCredited(id, token, recipient, amount);
        return true;
    }
}

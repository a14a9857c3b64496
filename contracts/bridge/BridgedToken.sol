// SPDX-License-Identifier: MIT
// solhint-disable immutable-vars-naming
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";

/// @title The twin on L2 of a token on L1
/// @notice Each twin is a clone of this contract. Any token can take any symbol, so know a twin by `L2Bridge.twinOf`.
contract BridgedToken is ERC20("", "") {
    /// @notice The `L2Bridge`, which alone mints and burns.
    address public immutable bridge = msg.sender;

    // They share one slot, since the token's first deposit pays for it.
    bytes31 private _paddedSymbol;
    uint8 private _decimals;

    /// @notice Only the bridge may call this.
    error NotTheBridge(address caller);

    modifier onlyBridge() {
        if (msg.sender != bridge) revert NotTheBridge(msg.sender);
        _;
    }

    /// @notice Takes on what the token on L1 says of itself. The bridge calls it once, as it makes the clone.
    function initialize(bytes31 symbol_, uint8 decimals_) external onlyBridge {
        (_paddedSymbol, _decimals) = (symbol_, decimals_);
    }

    /// @notice Credits a deposit.
    function mint(address account, uint256 amount) external onlyBridge {
        _mint(account, amount);
    }

    /// @notice Takes what its holder withdraws.
    function burn(address account, uint256 amount) external onlyBridge {
        _burn(account, amount);
    }

    /// @notice The symbol, after the word "Bridged".
    function name() public view override returns (string memory) {
        return string.concat("Bridged ", symbol());
    }

    /// @notice The first 31 bytes of the symbol on L1.
    function symbol() public view override returns (string memory) {
        bytes memory padded = abi.encodePacked(_paddedSymbol);
        return string(Bytes.slice(padded, 0, Bytes.indexOf(padded, 0)));
    }

    /// @notice As on L1, or 18 if the token there does not say.
    function decimals() public view override returns (uint8) {
        return _decimals;
    }
}

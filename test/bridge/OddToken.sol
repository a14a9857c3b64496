// SPDX-License-Identifier: MIT
// solhint-disable no-inline-assembly
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @notice An ERC-20 that can be given each habit of real tokens. Anyone mints it.
contract OddToken is ERC20("Odd", "ODD") {
    enum Result { True, Nothing, False }
    enum Answer { Usual, Returns, Reverts, BurnsGas }

    uint256 private _feePercent;
    Result private _result;
    address private _blocked;
    address private _hook;
    bytes private _hookData;
    Answer private _answer;
    mapping(bytes4 selector => bytes) private _answers;

    error Blocked(address account);

    function mint(address account, uint256 amount) external {
        _mint(account, amount);
    }

    function setFee(uint256 percent) external {
        _feePercent = percent;
    }

    function setResult(Result result) external {
        _result = result;
    }

    function setBlocked(address account) external {
        _blocked = account;
    }

    /// @notice The next transfer makes this call, with all the token's ether.
    function setHook(address target, bytes calldata data) external payable {
        (_hook, _hookData) = (target, data);
    }

    /// @notice The raw bytes with which `symbol` and `decimals` return or revert.
    function setAnswers(Answer answer, bytes calldata symbol_, bytes calldata decimals_) external {
        _answer = answer;
        _answers[this.symbol.selector] = symbol_;
        _answers[this.decimals.selector] = decimals_;
    }

    function transfer(address to, uint256 amount) public override returns (bool) {
        return _result != Result.False && _finish(super.transfer(to, amount));
    }

    function transferFrom(address from, address to, uint256 amount) public override returns (bool) {
        return _result != Result.False && _finish(super.transferFrom(from, to, amount));
    }

    function symbol() public view override returns (string memory) {
        _answerOddly();
        return super.symbol();
    }

    function decimals() public view override returns (uint8) {
        _answerOddly();
        return 6;
    }

    function _update(address from, address to, uint256 amount) internal override {
        if (to == _blocked) revert Blocked(to);
        _runHook();
        uint256 fee = from == address(0) ? 0 : (amount * _feePercent) / 100;
        if (fee != 0) super._update(from, address(0), fee);
        super._update(from, to, amount - fee);
    }

    function _runHook() private {
        address hook = _hook;
        delete _hook;
        if (hook != address(0)) Address.functionCallWithValue(hook, _hookData, address(this).balance);
    }

    function _finish(bool result) private view returns (bool) {
        if (_result == Result.Nothing) {
            assembly ("memory-safe") {
                return(0, 0)
            }
        }
        return result;
    }

    function _answerOddly() private view {
        (Answer answer, bytes memory data) = (_answer, _answers[msg.sig]);
        assembly ("memory-safe") {
            switch answer
            case 1 { return(add(data, 0x20), mload(data)) }
            case 2 { revert(add(data, 0x20), mload(data)) }
            case 3 { invalid() }
        }
    }
}

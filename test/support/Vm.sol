// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

/// @notice The cheatcodes of Hardhat's Solidity test runner that these tests use.
interface IVm {
    function prank(address sender) external;
    function deal(address account, uint256 balance) external;
    function warp(uint256 timestamp) external;
    function expectEmit() external;
    function assertTrue(bool condition, string calldata message) external pure;
    function assertFalse(bool condition, string calldata message) external pure;
    function assertEq(bool actual, bool expected, string calldata message) external pure;
    function assertEq(uint256 actual, uint256 expected, string calldata message) external pure;
    function assertEq(bytes32 actual, bytes32 expected, string calldata message) external pure;
    function assertEq(bytes32[] calldata actual, bytes32[] calldata expected, string calldata message) external pure;
}

IVm constant VM = IVm(address(uint160(uint256(keccak256("hevm cheat code")))));

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// Stands for ether wherever the bridge takes a token.
address constant ETHER = address(0);

/// @notice What L2 has burnt, and L1 owes.
/// @param id Its number among the bridge's withdrawals, from 0.
/// @param token The token's address on L1, or zero for ether.
/// @param recipient Who is paid on L1.
struct Withdrawal {
    uint256 id;
    address token;
    address recipient;
    uint256 amount;
}

/// @notice The slot of `L2Bridge` that records a withdrawal.
/// @dev This hashes four words. Solidity's own slots come from one or two, so no other write can reach it.
function slotOf(Withdrawal memory withdrawal) pure returns (bytes32) {
    return keccak256(abi.encode(withdrawal));
}

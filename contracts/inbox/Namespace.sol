// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Keeps one copy of each storage namespace's slot in the code
library Namespace {
    /// @dev Returns `slot`. Given a constant, the IR optimizer writes out 32 bytes wherever a field is used. It never
    /// inlines a function with an early exit, so this one has a branch that is always taken.
    function locate(bytes32 slot) internal pure returns (bytes32 location) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            function identity(value) -> result {
                result := value
                if codesize() { leave }
                result := 0
            }
            location := identity(slot)
        }
    }
}

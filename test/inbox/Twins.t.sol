// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {AddressAlias} from "../../contracts/inbox/AddressAlias.sol";
import {OperationLog} from "../../contracts/inbox/OperationLog.sol";
import {RollingHash} from "../../contracts/inbox/RollingHash.sol";
import {IPriorityInbox, Operation} from "../../contracts/interfaces/IPriorityInbox.sol";
import {Proof, RangeProof} from "../../contracts/libraries/RangeProof.sol";
import {VM} from "../support/Vm.sol";

/// @notice Holds the assembly of the two hot paths against plain Solidity.
contract TwinsTest {
    function testFuzzAnOperationIsHashedAndLoggedAsSolidityWould(
        uint256 chainId,
        uint256 index,
        Operation memory operation,
        bytes32 dirt
    ) external {
        operation.sender = this.aliasOfCaller();
        bytes32 hash = keccak256(abi.encode(chainId, index, operation));
        VM.expectEmit();
        emit IPriorityInbox.NewPriorityOperation(index, hash, operation);
        VM.assertEq(this.recordInDirtyMemory(chainId, index, operation, dirt), hash, "hash");
    }

    function testFuzzARangeRollsAsOneItemAtATime(bytes32 start, bytes32[] calldata items, uint256 from, uint256 to)
        external
        pure
    {
        to %= items.length + 1;
        from %= to + 1;
        bytes32 plain = start;
        for (uint256 i = from; i < to; ++i) plain = keccak256(abi.encode(plain, items[i]));
        VM.assertEq(RollingHash.addRange(start, items, from, to), plain, "rolling hash");
    }

    function testFuzzTheItemsOfAProofAreThoseThatSolidityReads(Proof calldata proof) external pure {
        VM.assertEq(RangeProof.itemsOf(proof), proof.itemHashes, "items");
    }

    function recordInDirtyMemory(uint256 chainId, uint256 index, Operation calldata operation, bytes32 dirt)
        external
        returns (bytes32)
    {
        uint256 size = operation.data.length + 512;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            for { let i := 0 } lt(i, size) { i := add(i, 32) } { mstore(add(mload(0x40), i), not(dirt)) }
        }
        return OperationLog.record(
            chainId,
            index,
            operation.target,
            operation.gasLimit,
            operation.expirationTimestamp,
            operation.layer2Tip,
            operation.data
        );
    }

    function aliasOfCaller() external view returns (address) {
        return AddressAlias.ofCaller();
    }
}

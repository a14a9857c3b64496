// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {IncrementalMerkleTree} from "../../contracts/libraries/IncrementalMerkleTree.sol";
import {Proof, RangeProof} from "../../contracts/libraries/RangeProof.sol";
import {PlainTree} from "../support/PlainTree.sol";
import {VM} from "../support/Vm.sol";

/// @notice Holds the assembly against its plain twin, on dirty memory.
contract RangeProofTest {
    using IncrementalMerkleTree for IncrementalMerkleTree.Nodes;

    uint256 private constant SIZE = 127;
    uint256 private constant WINDOW = 128;

    IncrementalMerkleTree.Nodes private _nodes;

    function setUp() external {
        for (uint256 size = 0; size < SIZE; ++size) _nodes.append(size, WINDOW, PlainTree.leaf(size));
    }

    function testFuzzHashPairEqualsPlainHash(bytes32 left, bytes32 right) external pure {
        VM.assertEq(IncrementalMerkleTree.hashPair(left, right), keccak256(abi.encode(left, right)), "hash");
    }

    function testFuzzHonestProofPasses(uint256 seed) external view {
        (uint256 from, Proof memory proof) = _randomProof(seed);
        this.verifyOnDirtyMemory(from, proof, bytes32(seed));
    }

    /// forge-config: default.fuzz.runs = 512
    function testFuzzVerdictEqualsPlainTwin(uint256 seed, uint8 damage, uint8 where, bytes32 noise) external view {
        (uint256 from, Proof memory proof) = _randomProof(seed);
        uint256 height = proof.leftPath.length;
        uint256 count = proof.itemHashes.length;
        damage %= 8;
        if (damage == 0) proof.itemHashes[where % count] ^= noise;
        if (damage == 1 && height > 0) proof.leftPath[where % height] ^= noise;
        if (damage == 2 && height > 0) proof.rightPath[where % height] ^= noise;
        if (damage == 3) proof.leftPath = PlainTree.slice(proof.leftPath, 0, where % (height + 1));
        if (damage == 4) proof.rightPath = PlainTree.slice(proof.rightPath, 0, where % (height + 1));
        if (damage == 5) proof.itemHashes = PlainTree.slice(proof.itemHashes, 0, 1 + (where % count));
        if (damage == 6) proof.treeSize = uint64(where % (SIZE + 1));
        if (damage == 7) from = where % SIZE;

        bool passed = true;
        try this.verifyOnDirtyMemory(from, proof, noise) {
            bytes32[] memory truth = PlainTree.leaves(from, from + proof.itemHashes.length);
            VM.assertEq(proof.itemHashes, truth, "only true leaves pass");
        } catch {
            passed = false;
        }
        bytes32[][] memory rows = PlainTree.build(PlainTree.leaves(0, proof.treeSize), proof.treeSize);
        VM.assertEq(passed, PlainTree.accepts(rows, from, proof), "verdict");
    }

    /// @dev The verifier follows the offsets of the paths by itself, so no encoding may make it accept false items.
    function testFuzzMalformedOffsetProvesNothingFalse(uint256 seed, bool left, int16 offset) external view {
        (uint256 from, Proof memory proof) = _randomProof(seed);
        proof.itemHashes[seed % proof.itemHashes.length] ^= bytes32(uint256(1));
        bytes memory call = abi.encodeCall(this.verifyOnDirtyMemory, (from, proof, 0));
        // After the selector come three arguments, the tree size, and the offsets of the two paths.
        uint256 field = 4 + 32 * (left ? 4 : 5);
        for (uint256 i = 0; i < 32; ++i) call[field + i] = bytes32(uint256(int256(offset)))[i];
        (bool passed,) = address(this).staticcall(call);
        VM.assertFalse(passed, "false item");
    }

    function verifyOnDirtyMemory(uint256 from, Proof calldata proof, bytes32 dirt) external view {
        bytes32[] memory neighbour = PlainTree.leaves(0, 2);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(0x00, not(dirt))
            mstore(0x20, not(dirt))
            for { let offset := 0 } lt(offset, 0x2000) { offset := add(offset, 0x20) } {
                mstore(add(mload(0x40), offset), not(dirt))
            }
        }
        RangeProof.verify(_nodes, SIZE, WINDOW, from, proof);
        VM.assertEq(neighbour, PlainTree.leaves(0, 2), "memory of the caller");
    }

    function _randomProof(uint256 seed) private pure returns (uint256, Proof memory) {
        uint256 random = uint256(PlainTree.leaf(seed));
        uint256 treeSize = 1 + (random % SIZE);
        uint256 from = (random >> 32) % treeSize;
        uint256 to = from + 1 + ((random >> 64) % (treeSize - from));
        bytes32[][] memory rows = PlainTree.build(PlainTree.leaves(0, treeSize), treeSize);
        return (from, PlainTree.prove(rows, 0, from, to, treeSize));
    }
}

// Validity proofs for contracts/examples/SignatureVerifier.sol.
import { encodeAbiParameters, keccak256, parseAbiParameters, zeroHash } from "viem";
import { accounts, artifact } from "./anvil.ts";

const signer = accounts[5];

const STATEMENT = parseAbiParameters([
  "uint256, bytes32, Batch[]",
  "struct Batch { uint64 number; uint64 operationCount; bytes32 priorityOperationsHash; bytes32 commitment; }",
]);

export const deploySignatureVerifier = (node) =>
  node.deploy(artifact("contracts/examples/SignatureVerifier"), signer.address);

/** The proof that these batches lead on from `parent`. */
export const signBatches = (batches, parent = zeroHash, chain = 270) =>
  signer.signMessage({ message: { raw: keccak256(encodeAbiParameters(STATEMENT, [chain, parent, batches])) } });

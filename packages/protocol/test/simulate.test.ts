import { expect } from "chai";
import { encodeErrorResult, parseAbi, zeroAddress } from "viem";
import { ROLES } from "../src/contracts/roles.ts";
import { decodeRevert, OWN_ERRORS } from "../src/contracts/simulate.ts";

describe("a revert in words", () => {
  const reverts = [
    ["NotAContract()", [], "Not a contract"],
    ["Unauthorized()", [], "Unauthorized"],
    ["WrongBatchNumber(uint64 expected, uint64 actual)", [4n, 6n], "Wrong batch number (expected 4, actual 6)"],
    ["NotSettlingOnL1()", [], "Not settling on L1"],
    ["L2GasTooHigh(uint256)", [7n], "L2 gas too high (7)"],
    ["ERC20InsufficientBalance()", [], "ERC20 insufficient balance"],
    ["InvalidECDSASignature()", [], "Invalid ECDSA signature"],
    [
      "Lacks(address who, bytes32 role)",
      [zeroAddress, ROLES.EXECUTOR_ROLE],
      `Lacks (who ${zeroAddress}, role EXECUTOR_ROLE)`,
    ],
    ["Says(string what)", ["two\nlines"], "Says (what two lines)"],
  ];
  for (const [signature, args, failure] of reverts)
    it(`reads "${failure}"`, () => {
      const abi = parseAbi([`error ${signature}`]);
      expect(decodeRevert(encodeErrorResult({ abi, args }), abi)).to.include({ errorName: abi[0].name, failure });
    });

  it("leaves no two words joined in any error of our contracts", () => {
    for (const { name } of OWN_ERRORS) {
      const abi = [{ type: "error", name, inputs: [] }];
      expect(decodeRevert(encodeErrorResult({ abi }), abi).failure).not.to.match(/[a-z][A-Z]/);
    }
  });

  it("is nothing for an error that the ABI lacks", () => expect(decodeRevert("0x12345678", [])).to.equal(undefined));
});

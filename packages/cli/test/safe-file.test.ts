import { expect } from "chai";
import { keccak256, stringToBytes } from "viem";
import { safeFileOf } from "../src/safe-file.ts";

describe("a file for Safe's Transaction Builder", () => {
  it("has numbers as text, and the checksum of the form that the Builder hashes", () => {
    const [safe, to] = ["0x70997970C51812dc3A010C7d01b50e0d17dc79C8", "0x5FbDB2315678afecb367f032d93F642f64180aa3"];
    const call = { chainId: 5, to: to.toLowerCase(), value: 2n ** 64n, data: "0x12" };
    const hashed =
      '{["chainId","createdAt","meta","transactions","version"]"5",7,' +
      `{["createdFromSafeAddress","name"]"${safe}",null,},` +
      `[{["data","to","value"]"0x12","${to}","18446744073709551616",}],"1.0",}`;
    expect(safeFileOf("any", safe, [call], 7)).to.deep.equal({
      version: "1.0",
      chainId: "5",
      createdAt: 7,
      meta: { name: "any", createdFromSafeAddress: safe, checksum: keccak256(stringToBytes(hashed)) },
      transactions: [{ to, value: "18446744073709551616", data: "0x12" }],
    });
  });
});

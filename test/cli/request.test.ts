import { priorityInboxAbi } from "@priority-tree/client";
import { expect } from "chai";
import { parseEther } from "viem";
import { accounts } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { cleanUp } from "../support/rollup.ts";
import { CHAIN, localChain } from "./harness.ts";

describe("request", () => {
  const l1 = localChain();
  let address;
  const request = (...flags) => ["request", "--address", address, "--target", accounts[1].address, ...flags];
  const total = () => l1.contract(priorityInboxAbi, address).read("totalOperations");

  after(cleanUp);
  before(async () => {
    ({ address } = await l1.json("deploy", "--l2-chain-id", CHAIN));
    await l1.json("admin", "set-fee", "--address", address, "--base-fee", "10ether", "--fee-per-gas", "0");
  });

  it("pays a high fee only up to --max-fee, and shows what it paid", async () => {
    expect(await l1.refusal(...request())).to.match(/The fee is 10 ETH.*--max-fee 10ether/);
    expect(await l1.refusal(...request("--max-fee", "9.9ether"))).to.include("above the limit of 9.9 ETH");
    expect(await total()).to.equal(0n);

    const { stdout } = await l1.cli(...request("--max-fee", "12ether", "--tip", "0.5ether"));
    expect(stdout).to.include("It paid a fee of 10 ETH, a tip of 0.5 ETH");
    expect(await l1.client.getBalance({ address })).to.equal(parseEther("10.5"));
  });

  it("succeeds with the most that it can have paid, if the node lacks the block before", async () => {
    const [proxy, head] = [await startProxy(l1), await l1.client.getBlockNumber({ cacheTime: 0 })];
    let isSent = false;
    proxy.fault = ({ method, params }) => {
      isSent ||= method === "eth_sendRawTransaction";
      const isOld = isSent && method === "eth_getBalance" && params[1] === `0x${head.toString(16)}`;
      return isOld ? { error: { code: -32000, message: "missing trie node" } } : undefined;
    };
    const { code, stdout } = await l1.cli(...request("--max-fee", "12ether", "--rpc-url", proxy.url));
    expect(stdout).to.include("a fee of at most 12 ETH");
    expect(code).to.equal(0);
  });

  it("refuses a target with a typo, a gas limit of 0, and a tip with no unit", async () => {
    const typo = accounts[1].address.replace(/8$/, "9");
    expect(await l1.refusal(...request("--target", typo))).to.include("checksum");
    expect(await l1.refusal(...request("--gas-limit", 0))).to.include("--gas-limit");
    expect(await l1.refusal(...request("--tip", 5))).to.include("5gwei");
  });
});

import { aliasAddress, l2BridgeAbi } from "@priority-tree/client";
import { expect } from "chai";
import { encodeFunctionData, HttpRequestError } from "viem";
import { retryLink } from "../src/model/retry-link.ts";
import { choiceInForce, readAmount, readChoice } from "../src/rescue/model/bridge-input.ts";
import { depositStanding, exitStanding, withdrawalStanding } from "../src/rescue/model/bridge-standing.ts";
import { readLink } from "../src/rescue/model/link.ts";
import { problemOf } from "../src/rescue/model/problems.ts";

const [inbox, bridge, other] = ["ab", "cd", "ef"].map((byte) => `0x${byte.repeat(20)}`);
const node = "https://l2.example/v1/secret";

describe("the bridge on the rescue page", () => {
  it("is linked from a deposit of ether or a token, and from no other operation", () => {
    const linkFor = (functionName, ...args) =>
      retryLink(
        { l1ChainId: 1, address: inbox },
        { index: 0, sender: aliasAddress(bridge), data: encodeFunctionData({ abi: l2BridgeAbi, functionName, args }) },
      );
    const link = linkFor("finalizeDeposit", 0n, other, 5n);
    expect(readLink(link.split("#")[1])).to.include({ chain: 1, inbox, operation: 0, bridge, panel: "retry" });
    expect(linkFor("finalizeTokenDeposit", 0n, other, 5n, other, `0x${"00".repeat(31)}`, 6)).to.equal(link);
    expect(linkFor("withdraw", other, other, 5n)).to.equal(undefined);
  });

  it("uses only a bridge and a node that the visitor has confirmed", () => {
    const { choice } = readChoice({ bridge: ` ${bridge.toUpperCase()}`, node: ` "${node}"\n` });
    expect(choice).to.eql({ bridge, node });
    expect([choiceInForce(choice), choiceInForce(choice, bridge)]).to.eql([choice, choice]);
    expect([choiceInForce(undefined, bridge), choiceInForce(choice, other)]).to.eql([undefined, undefined]);
    for (const text of ["", "l2.example", "wss://l2.example", "javascript:1", "http://["]) {
      expect(readChoice({ bridge, node: text }).faults.node).to.include("https://");
    }
  });

  it("keeps a node's URL out of its failure", () => {
    const problem = problemOf(new Error("A read failed", { cause: new HttpRequestError({ url: node }) }));
    expect(problem.title).to.equal("Your node of L2 does not answer");
    expect(problem.text).not.to.include("secret");
  });

  it("reads an amount exactly, and refuses one that could mean two things", () => {
    const read = (text) => readAmount(text, 2_000_000_000n, { symbol: "USDC", decimals: 6 });
    for (const text of ["1500.5", " 1,500.50 usdc", "1 500.5000000"])
      expect(read(text).amount).to.equal(1_500_500_000n);
    expect([read(" ").amount, read(".000001").amount]).to.eql([2_000_000_000n, 1n]);
    for (const text of ["1,500", "1,5", "1.500,5", "-1", "1e3", "1 ETH", "."]) {
      expect(read(text).fault, text).to.include("Write a number");
    }
    const faults = ["0.0000001", "0", "2000.000001"].map((text) => read(text).fault);
    expect(faults.join(" ")).to.match(/6 decimal places.*above 0.*more than you hold/);
  });

  const executed = { hasExecuted: true, isNodeInStep: true, expiry: 86_400 };

  it("calls a deposit failed only once it has executed, by a node that is in step", () => {
    const of = (facts) => depositStanding({ ...executed, isCredited: false, isRetry: false, ...facts });
    expect([of({}).step, of({ isNodeInStep: false }).step, of({ isCredited: true }).step]).to.eql([
      "due",
      undefined,
      undefined,
    ]);
    expect(of({ isRetry: true })).to.include({ title: "The retry failed too", step: "due" });
    expect(of({ hasExecuted: false })).to.include({ step: "allowed", comeBackAt: "1970-01-02 00:00:00 UTC" });
  });

  it("follows an exit until its withdrawal takes over, and offers a claim only when that is ready", () => {
    const of = (facts) => exitStanding({ ...executed, hasWithdrawal: false, ...facts })?.title;
    expect(of({ hasExecuted: false, hasWithdrawal: true })).to.include("in the queue");
    expect(of({ isNodeInStep: false })).to.include("not in step");
    expect([of({}), of({ hasWithdrawal: true })]).to.eql(["The exit failed on L2", undefined]);
    const waits = ["batch", "gateway", "verifier", "node"].map((waitingFor) => ({ status: "waiting", waitingFor }));
    const standings = [...waits, { status: "claimed" }, { status: "ready" }].map(withdrawalStanding);
    expect(new Set(standings.map(({ title }) => title)).size).to.equal(6);
    expect(standings.filter(({ step }) => step)).to.eql([standings.at(-1)]);
  });
});

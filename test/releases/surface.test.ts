import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect } from "chai";
import { lossesOf } from "../../scripts/surface/losses.ts";
import { fixture, releases } from "./support.ts";

const released = readFileSync(fixture(1, "report.md"), "utf8");

describe("the public surface of a release", () => {
  for (const release of releases)
    it(`is whole in today's report, for release ${release}`, () => {
      const report = readFileSync(fixture(release, "report.md"), "utf8");
      expect(lossesOf(report, readFileSync("test/surface/report.md", "utf8"))).to.deep.equal([]);
    });

  function lossesAfter(from, to) {
    const edited = released.replace(from, to);
    expect(edited, `${from} is in the report`).not.to.equal(released);
    return lossesOf(released, edited);
  }

  for (const [what, from, to] of [
    ["an export", "export const eraAdapter", "export function more(): void;\n$&"],
    ["an optional argument", "stats(chain: number", "$&, more?: string"],
    ["an optional setting", "  rpcUrls: string[];", "$&\n  more?: number;"],
    ["a field that users only read", "  stop(): Promise<void>;", "$&\n  more: number;"],
    ["a wider argument", "aliasAddress(address: string", "aliasAddress(account: string | Uint8Array"],
    ["a function of a contract", "error AccessControlBadConfirmation()", "function more()\n$&"],
    ["a hook", /^function root\(Tree storage self\) internal view/m, "$& virtual"],
    ["a flag", "  --keep", "$&\n  --more <number>  default 1"],
    ["a flag that is no longer required", "--target <address>  required", "--target <address>"],
    ["a field of a --json reply", "{ url: string }", "{ more: number, url: string }"],
    ["a parameter of a route", "  query treeSize?: integer", "$&\n  query more?: string"],
    ["a field of a body", "  storeId: string", "$&\n  more: string"],
    ["a reason to wait", '"confirmations" | ', '$&"more" | '],
    ["a label", "reorgs_total{chain", "$&, more"],
    ["a higher limit", "Rows in a page: 1000", "$&0"],
  ]) {
    it(`may gain ${what}`, () => expect(lossesAfter(from, to)).to.deep.equal([]));
  }

  for (const [from, to, loss] of [
    ["./ignition\n", "", "./ignition is gone"],
    ["export function rollingHash", "function rollingHash", "rollingHash is gone"],
    ["  trim(to: Integer): void;\n", "", "PriorityTree.trim is gone"],
    ["type Integer = number | bigint", "type Integer = number", "PriorityTree.trim(argument 1) changed"],
    ["stats(chain: number", "$&, more: string", "stats(argument 2) is new and required"],
    ["query?: OperationQuery", "query: OperationQuery", "operations(argument 2) is required"],
    ["  prune?: boolean;\n", "", "ProverOptions.prune is gone"],
    ["  errors?: Abi;", "$&\n  more(): void;", "adapter.more is new and required"],
    ["  url: string;\n  stop", "  url?: string;\n  stop", "startProver.url may be missing"],
    ["root(): Hex;", "root(): Hex | undefined;", "PriorityTree.root may be missing"],
    ["bytes32 commitment) batch)", "bytes32 commitment, bool more) batch)", "batchVerifierAbi: function isProven"],
    ["uint256 to) internal virtual", "uint256 to) internal", "function _afterBatch"],
    ["pragma solidity ^0.8.13", "pragma solidity ^0.8.28", "IncrementalMerkleTree.sol"],
    ["\nprove\n", "\nproof\n", "prove is gone"],
    ["  --keep\n", "", "demo --keep is gone"],
    ["  --keep", "$&\n  --more <number>  required", "demo --more is required"],
    ["default 8545", "default 8546", "dev --rpc-port has lost default 8545"],
    ["  $ETH_RPC_URL", "", "deploy --rpc-url has lost $ETH_RPC_URL"],
    ["adapter  (top, chain)", "adapter  (top)", "Config keys: adapter"],
    ["gasUsed: number, hash: string", "hash: string", "--json: request.gasUsed is gone"],
    ["gasUsed: number, hash: string", "gasUsed: string, hash: string", "--json: request.gasUsed changed"],
    ["{ url: string }", "{ url?: string }", "--json: run.url may be missing"],
    ["  query treeSize?: integer", "  query treeSize: integer", "proof.query treeSize is required"],
    ["commitment?: string, from", "commitment: string, from", "body.commitment is required"],
    ["  202 BatchRecord\n", "", ".202 is gone"],
    ["  storeId: string\n", "", ".storeId is gone"],
    ['"verifier" | ', "", 'waitingFor has lost "verifier"'],
    ["410 gone", "404 gone", "410 gone is gone"],
    ["reorgs_total{chain, layer}", "reorgs_total{chain}", "priority_tree_reorgs_total"],
    ["Rows in a page: 1000", "Rows in a page: 999", "Rows in a page is no longer 1000"],
  ]) {
    it(`must not lose anything: ${loss}`, () => expect(lossesAfter(from, to).join("\n")).to.include(loss));
  }
});

describe("a release's fixtures", () => {
  it("have the bytes that they were committed with", () => {
    const sums = releases.map((release) => readFileSync(fixture(release, "SHA256SUMS"), "utf8"));
    for (const line of sums.join("").trim().split("\n")) {
      const [sum, file] = line.split("  ");
      expect(createHash("sha256").update(readFileSync(file)).digest("hex"), file).to.equal(sum);
    }
  });

  for (const script of ["test/operator/fixtures/write.ts", "test/releases/write.ts"]) {
    it(`are not written again by ${script}`, async () => {
      const { code, stderr } = await promisify(execFile)(process.execPath, [script, "."]).catch((error) => error);
      expect(code).to.equal(1);
      expect(stderr).to.include("never changes");
    });
  }
});

import { join } from "node:path";
import { hashOperation, priorityInboxAbi } from "@priority-tree/client";
import { verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import { parseEther } from "viem";
import { scratchFolder } from "../../packages/cli/test/support.ts";
import { accounts } from "../support/anvil.ts";
import { batchOf } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

const reaches = (prover, number, test) => until(async () => test(await prover.batch(CHAIN, number)));
const executes = (prover, number) =>
  reaches(prover, number, ({ status }) => ["executed", "finalized"].includes(status));
const confirms = (prover, count) => until(async () => (await prover.chain(CHAIN)).confirmedOperations === count);

describe("the command, from deployment to execution", function () {
  this.timeout(180_000);
  const l1 = localChain();
  const folder = scratchFolder();
  const read = (address, name, args = []) => l1.contract(priorityInboxAbi, address).read(name, ...args);
  const request = (address, ...flags) =>
    l1.json("request", "--address", address, "--target", accounts[1].address, ...flags);

  it("executes batches, lets one be re-sealed and wait for the verifier, and goes on after a restart", async () => {
    const verifier = await l1.deployHelper("SwitchableVerifier");
    await verifier.write("setProvenUpTo", [2n]);
    const deployed = await l1.json("deploy", "--l2-chain-id", CHAIN, "--verifier", verifier.address);
    expect(deployed).to.have.all.keys("chainId", "l2ChainId", "address", "blockNumber", "expiryPeriod");
    const { address } = deployed;
    expect(deployed).to.include({
      chainId: 31337,
      l2ChainId: CHAIN,
      blockNumber: Number(await read(address, "deploymentBlock")),
    });

    const flags = ["--address", ` ${address.toUpperCase()} `, "--db", join(folder.path, "prover.db")];
    let service = await l1.serve(...flags);
    let { prover } = service;
    // At once and with the prover's key, so that they race for nonces.
    const sent = await Promise.all(["0x", "0xC0FFEE", "01", "0x02"].map((data) => request(address, "--data", data)));
    const operations = sent.toSorted((a, b) => a.index - b.index);
    expect(operations.map(({ index }) => index)).to.deep.equal([0, 1, 2, 3]);
    await confirms(prover, 4);

    await prover.putBatch(CHAIN, 1, batchOf(operations.slice(0, 2)));
    await prover.putBatch(CHAIN, 2, batchOf([]));
    await prover.putBatch(CHAIN, 3, batchOf(operations.slice(2, 3)));
    await executes(prover, 2);
    await reaches(prover, 3, ({ waitingFor }) => waitingFor === "verifier");
    await prover.withdrawBatch(CHAIN, 3);
    await prover.putBatch(CHAIN, 3, batchOf(operations.slice(2, 4)));
    await reaches(prover, 3, ({ waitingFor }) => waitingFor === "verifier");
    expect(await read(address, "firstUnexecuted")).to.equal(2n);

    for (const name of ["3", operations[3].hash.toUpperCase(), operations[3].transactionHash.slice(2)]) {
      const { explanations } = await l1.json("explain", name, "--prover-url", service.url);
      expect(explanations.map(({ operation, waitingFor }) => [operation.index, waitingFor])).to.eql([[3, "verifier"]]);
    }
    expect(await l1.refusal("explain", `0x${"11".repeat(32)}`, "--prover-url", service.url)).to.include(
      "knows no operation",
    );

    expect(await service.stop("SIGTERM")).to.equal(0);
    await verifier.write("setProvenUpTo", [9n]);
    operations.push(await request(address));
    service = await l1.serve(...flags);
    prover = service.prover;
    await executes(prover, 3);
    await confirms(prover, 5);
    await prover.putBatch(CHAIN, 4, batchOf(operations.slice(4)));
    await executes(prover, 4);

    const expected = {
      totalOperations: 5,
      firstUnexecuted: 5,
      lastBatch: 4,
      settlement: "l1",
      root: await read(address, "root"),
    };
    expect(await l1.json("status", "--prover-url", service.url)).to.include({ ...expected, state: "live" });
    expect(await service.stop("SIGINT")).to.equal(0);
    expect(await l1.json("status", "--address", address)).to.include(expected);
  });

  it("carries on from batch 500,001 and a later index, with a contract as admin", async () => {
    const wallet = await l1.deployHelper("ContractWallet");
    const start = ["--start-index", "81,000", "--last-batch", "500,000"];
    const roles = ["--admin", wallet.address, "--executor", accounts[2].address];
    const { address } = await l1.json("deploy", "--l2-chain-id", CHAIN, ...start, ...roles);
    const throughWallet = async (...step) => {
      const transaction = await l1.json("admin", ...step, "--address", address, "--unsigned");
      expect(transaction)
        .to.have.all.keys("chainId", "to", "value", "data")
        .and.include({ chainId: 31337, value: "0" });
      await wallet.write("execute", [transaction.to, 0n, transaction.data]);
    };

    expect(await l1.refusal("admin", "grant", "--address", address, "--to", accounts[0].address)).to.include(
      "--unsigned",
    );
    await throughWallet("grant", "--to", accounts[0].address);
    await throughWallet("set-fee", "--base-fee", "0.5ether", "--fee-per-gas", "0");
    expect(await read(address, "feeParameters")).to.include({
      baseFee: parseEther("0.5"),
      feePerGas: 0,
      feePerByte: 1e9,
    });

    const dear = (...flags) => request(address, "--max-fee", "0.6ether", ...flags);
    const operations = [await dear("--tip", "0.25ether", "--gas-limit", "21000"), await dear()];
    const { url, prover, stop } = await l1.serve("--address", address, "--db", ":memory:");
    await confirms(prover, 81_002);
    expect(await prover.chain(CHAIN)).to.include({ nextBatch: 500_001, nextOperation: 81_000 });
    const [stored] = (await prover.operations(CHAIN, { from: 81_000 })).operations;
    const fields = { sender: accounts[0].address, target: accounts[1].address, data: "0x", gasLimit: 21_000n };
    const paid = { layer2Tip: parseEther("0.25"), expirationTimestamp: BigInt(stored.expirationTimestamp) };
    expect(operations[0].hash).to.equal(hashOperation(CHAIN, 81_000, { ...fields, ...paid }));

    const range = ["prove", "--from", "81000", "--to", "81001", "--tree-size", "2"];
    const proof = await l1.json(...range, "--prover-url", url);
    expect(
      verifyRangeProof(proof, 81_000, { root: await read(address, "root"), treeSize: 2, startIndex: 81_000 }),
    ).to.equal(true);
    await prover.putBatch(CHAIN, 500_001, batchOf(operations));
    await executes(prover, 500_001);
    await stop("SIGTERM");
    expect([await read(address, "lastBatch"), await read(address, "firstUnexecuted")]).to.eql([500_001n, 81_002n]);
    expect(await l1.json(...range, "--address", address), "with no prover").to.deep.equal(proof);

    await throughWallet("withdraw", "--to", wallet.address);
    expect(await l1.client.getBalance({ address: wallet.address })).to.equal(parseEther("1.25"));
    await throughWallet("revoke", "--from", accounts[0].address);
    expect(await read(address, "hasRole", [await read(address, "EXECUTOR_ROLE"), accounts[0].address])).to.equal(false);
  });

  it("serves the chains of a config file, logs JSON, and demands the token", async () => {
    const inboxes = [await l1.json("deploy", "--l2-chain-id", 1001), await l1.json("deploy", "--l2-chain-id", 1002)];
    folder.write("etc/token", "open-sesame\n");
    const chains = inboxes.map(({ address }) => `[[chain]]\r\naddress = "${address}"\r\n`).join("");
    const config = folder.write(
      "etc/prover.toml",
      `\ufeffdb = "two.db"\r\ntoken-file = "token"\r\nlog-format = "json"\r\n${chains}`,
    );
    const { url, prover, stop, stderr } = await l1.serve("--config", config);

    expect((await l1.json("status", "--prover-url", url)).chains.map(({ l2ChainId }) => l2ChainId)).to.eql([
      1001, 1002,
    ]);
    expect(await l1.refusal("explain", "0", "--prover-url", url)).to.include("--chain: 1001, 1002");
    expect((await l1.cli("status", "--prover-url", url, "--chain", "1002")).stdout).to.match(/^L2 chain +1002$/m);
    expect(await prover.putBatch(1001, 1, batchOf([])).catch(({ code }) => code)).to.equal("unauthorized");
    const headers = { authorization: "Bearer open-sesame", "content-type": "application/json" };
    const put = await fetch(`${url}/v1/chains/1001/batches/1`, {
      method: "PUT",
      headers,
      body: JSON.stringify(batchOf([])),
    });
    expect(put.status).to.equal(202);

    await stop("SIGTERM");
    const lines = stderr()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg);
    expect(lines).to.include(`Listening on ${url}`);
    expect(stderr()).to.not.include("open-sesame").and.not.include(accounts[0].key.slice(2));
  });
});

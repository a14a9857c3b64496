import { decodeReceipt, hashOperation, inboxActions, ProverApiError, toOperation } from "@priority-tree/client";
import { expect } from "chai";
import { createWalletClient, http, parseEther, toHex } from "viem";
import { accounts } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";

describe("the viem actions", () => {
  let node, proxy, rollup, prover, wallet, request, waitFor;
  const failure = (promise) => promise.then(expect.fail, (error) => `${error.code ?? error.name}: ${error.message}`);

  before(async () => {
    node = await startNode();
    [rollup, proxy] = [await deployRollup(node), await startProxy(node)];
    prover = await runProver(rollup);
    wallet = createWalletClient({ account: accounts[3], transport: http(proxy.url), pollingInterval: 20 }).extend(
      inboxActions(),
    );
    request = (more) =>
      wallet.requestOperation({ inbox: rollup.address, target: rollup.address, gasLimit: 200_000n, ...more });
    waitFor = (hash, more) => wallet.waitForOperation({ hash, prover: prover.client, l2ChainId: 270, ...more });
  });
  after(cleanUp);

  it("pay just the fee and the tip, wait for the execution, and give the contract's Operation", async () => {
    const hash = await request({ data: "0xD09DE08A", layer2Tip: 5n });
    const [requested] = decodeReceipt(await node.client.waitForTransactionReceipt({ hash }), rollup.address);
    expect(await node.client.getBalance(rollup)).to.equal((await rollup.read("quote", 200_000n, 4n)) + 5n);
    await prover.statusBecomes({ confirmedOperations: 1 });
    expect(await failure(waitFor(hash, { timeout: 300 }))).to.match(/^timeout: /);

    await prover.put(1, [requested]);
    const record = await waitFor(hash);
    expect(record).to.include({ status: "executed", batch: 1 });
    expect(toOperation(record)).to.eql(requested.operation);
    expect(hashOperation(270, 0, toOperation(record))).to.equal(record.hash);
    expect(() => toOperation({ index: 7, hash: record.hash })).to.throw("operation 7 has no sender");
  });

  it("keep the reserve where a node estimates too little, for the longest data too", async () => {
    // Where a node can fill in a transaction, viem takes the estimate from there.
    const replies = {
      eth_fillTransaction: { error: { code: -32601, message: "Method not found" } },
      eth_estimateGas: { result: toHex(70_000) },
    };
    proxy.fault = ({ method }) => replies[method];
    for (const data of ["0x", `0x${"ff".repeat(65_536)}`]) {
      const receipt = await node.client.waitForTransactionReceipt({ hash: await request({ data }) });
      expect(receipt.status).to.equal("success");
    }
    proxy.fault = undefined;
  });

  it("name what is wrong with a request, or with the transaction that is waited for", async () => {
    expect(await failure(request({ gasLimit: 10n ** 9n }))).to.include("GasLimitTooHigh");
    expect(await failure(request({ maxFee: 1n }))).to.include("InsufficientPayment");
    expect(await failure(request({ data: "0x123" }))).to.include("even number");
    const { transactionHash } = await node.send({ to: accounts[3].address });
    expect(await failure(waitFor(transactionHash))).to.match(/^not_requested: .*no operation at position 0/);
    expect(await failure(waitFor(transactionHash, { l2ChainId: 271 }))).to.match(/^not_found/);
  });

  it("send nothing that would be ignored in part, go astray or be unable to run", async () => {
    const total = await rollup.read("totalOperations");
    const typo = "0x5FbDB2315678afecb367f032d93F642f64180aa4";
    for (const [more, words] of [
      [{ value: 1n }, "takes no value. An operation carries no ether"],
      [{ tip: 1n }, "takes no tip"],
      [{ maxFee: "1000000000000000" }, "as a bigint"],
      [{ gasLimit: 0n }, "above 0"],
      [{ target: typo }, "checksum"],
    ])
      expect(await failure(request(more))).to.include(words);
    expect(await rollup.read("totalOperations")).to.equal(total);
  });

  it("pay a fee above 0.01 ETH only with maxFee", async () => {
    const dear = await deployRollup(node);
    const fee = { ...(await dear.read("feeParameters")), baseFee: parseEther("10"), feePerGas: 0 };
    await dear.write("setFeeParameters", [fee]);
    expect(await failure(request({ inbox: dear.address }))).to.match(/The fee is 10 ETH.*give maxFee/);
    await node.client.waitForTransactionReceipt({
      hash: await request({ inbox: dear.address, maxFee: parseEther("11") }),
    });
    expect(await node.client.getBalance(dear)).to.equal(parseEther("10"));
  });

  it("wait on through a prover's passing failure or a proxy's rate limit, but not through a wrong token", async () => {
    const hash = await request();
    const answering = (status, code) => ({
      timeout: 100,
      prover: { chain: () => Promise.reject(new ProverApiError(status, code, `HTTP ${status}`)) },
    });
    await node.client.waitForTransactionReceipt({ hash });
    for (const reply of [answering(429, "bad_request"), answering(408, "bad_request"), answering(500, "internal")])
      expect(await failure(waitFor(hash, reply))).to.match(/^timeout: /);
    expect(await failure(waitFor(hash, { ...answering(401, "unauthorized"), timeout: 60_000 }))).to.match(
      /^unauthorized/,
    );
  });

  it("follow the transaction through a reorg that gives its index to a stranger", async () => {
    const fork = await node.rpc("evm_snapshot");
    const hash = await request();
    const [{ index }] = decodeReceipt(await node.client.waitForTransactionReceipt({ hash }), rollup.address);
    const raw = await node.rpc("eth_getRawTransactionByHash", hash);
    await prover.statusBecomes({ totalOperations: index + 1 });
    const waiting = waitFor(hash);
    await node.rpc("evm_revert", fork);
    await rollup.request(1);
    await prover.inStep();
    const { nextBatch, nextOperation: from } = await prover.status();
    await prover.put(nextBatch, (await prover.client.operations(270, { from, limit: 1000 })).operations);
    await prover.statusBecomes({ firstUnexecuted: index + 1 });

    await node.rpc("eth_sendRawTransaction", raw);
    await prover.put(
      nextBatch + 1,
      decodeReceipt(await node.client.waitForTransactionReceipt({ hash }), rollup.address),
    );
    expect(await waiting).to.include({ index: index + 1, transactionHash: hash });
  });
});

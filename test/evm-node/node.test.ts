import { expect } from "chai";
import { encodeDeployData, keccak256, pad, parseGwei, toHex, toRlp, zeroAddress, zeroHash } from "viem";
import { accounts, artifact, startAnvil } from "../support/anvil.ts";
import { startEvmNode } from "../support/evm-node.ts";
import { cleanUp, defer } from "../support/rollup.ts";

const [me, other] = accounts;
const CONTRACT = pad("0xc0de", { size: 20 });
/** Stores its calldata's first word in slot 0. */
const STORE = "0x5f355f5500";

async function started(starting) {
  const node = await starting;
  defer(() => node.stop());
  await node.rpc("anvil_setCode", CONTRACT, STORE);
  return node;
}

const store = (value, more = {}) => ({ to: CONTRACT, data: toHex(value, { size: 32 }), ...more });
const gasOf = async (node, transaction) => Number((await node.send(transaction)).gasUsed);
const refusal = (promise) => promise.then(String, (error) => error.details);

describe("the node with Amsterdam's rules", () => {
  afterEach(cleanUp);

  it("charges what anvil does under Osaka, to deploy an inbox and for requests", async () => {
    const { abi, bytecode } = artifact("contracts/PriorityInbox");
    const roles = { admin: me.address, executor: me.address, verifier: zeroAddress };
    const config = {
      ...roles,
      l2ChainId: 324,
      expiryPeriod: 86_400,
      lastBatch: 0,
      commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] },
    };
    async function figures(node) {
      const deployment = await node.send({
        data: encodeDeployData({ abi, bytecode, args: [config] }),
        gas: 16_000_000,
      });
      const inbox = node.contract(abi, deployment.contractAddress);
      const receipts = [deployment];
      for (let made = 0; made < 4; made++) {
        const value = await inbox.read("quote", 100_000, 1);
        receipts.push(await inbox.write("requestOperation", [me.address, 100_000, 0, "0xab"], { value, gas: 500_000 }));
      }
      return receipts.map(({ gasUsed }) => gasUsed);
    }
    const anvil = await started(startAnvil({ flags: ["--hardfork", "osaka"] }));
    expect(await figures(await started(startEvmNode({ hardfork: "osaka" })))).to.deep.equal(await figures(anvil));
  });

  it("charges the prices of EIP-2780, EIP-7976, EIP-8037 and EIP-8038", async () => {
    const node = await started(startEvmNode());
    expect(await gasOf(node, { to: other.address })).to.equal(15_000);
    expect(await gasOf(node, { to: other.address, value: 1n })).to.equal(21_000);
    expect(await gasOf(node, { to: pad("0xfeed", { size: 20 }), value: 1n })).to.equal(21_000 + 183_600);
    expect(await gasOf(node, { to: other.address, data: pad("0x", { size: 1000 }) })).to.equal(15_000 + 64_000);
    const allButTheSlot = 15_000 + (31 * 4 + 16) + 7;
    expect(await gasOf(node, store(1))).to.equal(allButTheSlot + 110_020);
    expect(await gasOf(node, store(2))).to.equal(allButTheSlot + 12_100);
  });

  it("runs a transaction that waited across the fork at the new prices", async () => {
    const node = await started(startEvmNode({ hardfork: "osaka" }));
    await node.rpc("evm_setAutomine", false);
    const hash = await node.submit(store(1));
    await node.fork();
    await node.mine();
    expect((await node.client.getTransactionReceipt({ hash })).status).to.equal("reverted");
    expect(await node.client.estimateGas(store(1))).to.be.within(125_167n, 128_000n);
  });

  it("gives headers that hash to their blocks' hashes, with two more fields from the fork on", async () => {
    const node = await started(startEvmNode({ hardfork: "osaka" }));
    await node.send(store(1));
    await node.fork();
    await node.send(store(2));
    const quantities = /^(difficulty|number|gas|timestamp|baseFee|blobGas|excess|slot)/;
    const osaka = `parentHash sha3Uncles miner stateRoot transactionsRoot receiptsRoot logsBloom difficulty number
      gasLimit gasUsed timestamp extraData mixHash nonce baseFeePerGas withdrawalsRoot blobGasUsed excessBlobGas
      parentBeaconBlockRoot requestsHash`.split(/\s+/);
    for (const [number, fields] of [
      ["0x1", osaka],
      ["0x2", [...osaka, "blockAccessListHash", "slotNumber"]],
    ]) {
      const block = await node.rpc("eth_getBlockByNumber", number, false);
      const items = fields.map((name) => (quantities.test(name) && block[name] === "0x0" ? "0x" : block[name]));
      expect(keccak256(toRlp(items))).to.equal(block.hash);
    }
  });

  it("reads and proves the state of an older block, and keeps nothing of a call", async () => {
    const node = await started(startEvmNode());
    const { blockHash } = await node.send(store(1));
    await node.send(store(2));
    await node.rpc("eth_call", { from: CONTRACT, ...store(3) }, { blockHash });
    const { accountProof, storageProof } = await node.rpc("eth_getProof", CONTRACT, [zeroHash], { blockHash });
    expect(keccak256(accountProof[0])).to.equal((await node.client.getBlock({ blockHash })).stateRoot);
    expect(BigInt(storageProof[0].value)).to.equal(1n);
    expect(BigInt(await node.rpc("eth_getStorageAt", CONTRACT, "0x0", "latest"))).to.equal(2n);
    expect(await node.rpc("eth_getCode", CONTRACT, { blockHash })).to.equal(STORE);
  });

  it("refuses what geth's pool refuses", async () => {
    const node = await started(startEvmNode({ hardfork: "osaka" }));
    const send = async (fields) => {
      const prices = { maxFeePerGas: parseGwei("5"), maxPriorityFeePerGas: 100n };
      const transaction = { chainId: node.chainId, to: other.address, nonce: 0, gas: 21_000n, ...prices, ...fields };
      return refusal(node.rpc("eth_sendRawTransaction", await me.signTransaction(transaction)));
    };
    await node.rpc("evm_setAutomine", false);
    expect(await send({ gas: 2n ** 24n + 1n })).to.include("gas limit too high");
    expect(await send({ gas: 20_999n })).to.include("intrinsic gas too low");
    expect(await send({ gas: 2_000_000n, data: pad("0x", { size: 131_072 }) })).to.include("oversized data");
    expect(await send({})).to.match(/^0x/);
    expect(await send({})).to.equal("already known");
    expect(await send({ maxFeePerGas: parseGwei("6"), maxPriorityFeePerGas: 109n })).to.include("underpriced");
    await node.fork();
    await node.mine();
    expect(await send({ value: 1n })).to.include("nonce too low");
    expect(await send({ nonce: 1, gas: 60_000_001n })).to.equal("exceeds block gas limit");
    expect(await send({ nonce: 1, gas: 2n ** 24n + 1n })).to.match(/^0x/);
  });
});

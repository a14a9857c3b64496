// L1 changes from Osaka to Amsterdam under a running prover and sequencer, with requests in every block.
import { gatewayInboxAbi, priorityInboxAbi, provenMessengerAbi, requestOperation } from "@priority-tree/client";
import { diagnose } from "@priority-tree/prover";
import { runSequencer } from "@priority-tree/sequencer";
import { expect } from "chai";
import { createWalletClient, getAbiItem, http, keccak256, parseTransaction, toFunctionSelector, toHex } from "viem";
import { runner } from "../cli/harness.ts";
import { flagsOf, opStack } from "../prover/moves/stacks.ts";
import { readJson } from "../releases/support.ts";
import { accounts, artifact } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { admin, cleanUp, defer, executor, inboxConfig, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { keepDoing, startFork } from "./support.ts";

const [, , relayer, user, , stackAccount] = accounts;
const PATIENT = { timeout: 180_000, interval: 100 };
const selectorOf = (name) =>
  toFunctionSelector(getAbiItem({ abi: [...priorityInboxAbi, ...provenMessengerAbi], name }));

/** A linked chain under Osaka. L1 mines only when it is told to, and `sent` lists all that was broadcast there. */
async function deployChain(release) {
  const [l1, other] = [await startFork("osaka", { finality: 2 }), await startNode({ chainId: 505, finality: 2 })];
  const inbox = await l1.deploy(
    release ? readJson(release, "PriorityInbox") : artifact("contracts/PriorityInbox"),
    inboxConfig(),
  );
  const stack = await opStack(l1, other);
  const sent = [];
  let turn = Promise.resolve();
  /** Broadcasts and blocks take turns, so that `sent` tells what a block finds in the pool. */
  const inTurn = (work) => (turn = turn.then(work));
  const proxy = await startProxy(l1, (call, forward) => {
    if (call.method !== "eth_sendRawTransaction") return undefined;
    return inTurn(async () => {
      const reply = await forward(call);
      if (reply.result) sent.push({ hash: reply.result, ...parseTransaction(call.params[0]) });
      return reply;
    });
  });
  const command = runner({
    ETH_RPC_URL: proxy.url,
    PRIORITY_TREE_GATEWAY_RPC_URL: other.url,
    PRIORITY_TREE_ADDRESS: inbox.address,
    PRIORITY_TREE_PRIVATE_KEY: admin.key,
  });
  await command.json("gateway", "deploy", "--executor", executor.address, ...flagsOf(stack.anchors));
  const gateway = other.contract(gatewayInboxAbi, (await inbox.read("status")).link.inbox);
  await l1.rpc("evm_setAutomine", false);
  sent.length = 0;
  return { l1, other, inbox, gateway, stack, proxy, command, sent, inTurn };
}

describe("a chain that was deployed under Osaka", function () {
  this.timeout(600_000);
  afterEach(cleanUp);

  for (const [release, inFlight] of [
    [undefined, "executeBatches"],
    [2, "enter"],
    [2, "relay"],
  ]) {
    const whose = release ? `release ${release}'s` : "today's";
    it(`with ${whose} inbox, loses nothing to a fork that finds ${inFlight} and a request in the pool`, async () => {
      const { l1, other, inbox, gateway, stack, proxy, command, sent, inTurn } = await deployChain(release);
      const options = { rpcUrls: [proxy.url], chain: { relayer, gatewayRpcUrls: [other.url] }, pollInterval: 200 };
      const wallet = createWalletClient({ account: user, transport: http(proxy.url) });
      const requests = [];
      let [isTrafficOn, crossed] = [true, undefined];
      keepDoing(async () => {
        if (isTrafficOn) {
          const data = `0x${"00".repeat(requests.length % 2 ? 20_000 : 100)}`;
          requests.push(
            await requestOperation(wallet, { inbox: inbox.address, target: user.address, gasLimit: 1n, data }),
          );
        }
        await inTurn(async () => {
          const awaited = !crossed && sent.find(({ data }) => data?.startsWith(selectorOf(inFlight)));
          if (awaited) {
            crossed = [awaited.hash, requests.at(-1)];
            await l1.fork();
          }
          // The stack's own transaction on L1 waits for this block.
          const proposing = stack.up();
          await until(
            async () =>
              (await l1.client.getTransactionCount({ address: stackAccount.address, blockTag: "pending" })) >
              (await l1.client.getTransactionCount(stackAccount)),
          );
          await l1.mine();
          await proposing;
        });
        await stack.down();
      });

      const prover = await runProver({ ...inbox, node: l1, l2ChainId: 270 }, options);
      const l2 = [];
      const stopping = new AbortController();
      const sequencing = runSequencer({
        prover: prover.client,
        chain: 270,
        journal: new Map(),
        signal: stopping.signal,
        rollback: (number) => l2.splice(number - 1),
        execute({ operations }) {
          l2.push(operations.map(({ transactionHash }) => transactionHash));
          return { operationCount: operations.length, commitment: keccak256(toHex(l2.length)) };
        },
      });
      defer(() => {
        stopping.abort();
        return sequencing;
      });
      const executesMore = async (contract) => {
        const head = await contract.read("firstUnexecuted");
        await until(async () => (await contract.read("firstUnexecuted")) > head, PATIENT);
      };

      await executesMore(inbox);
      await command.json("gateway", "enter");
      await executesMore(gateway);
      await command.json("gateway", "leave");
      await executesMore(inbox);
      isTrafficOn = false;
      await until(async () => (await inbox.read("firstUnexecuted")) === BigInt(requests.length), PATIENT);

      expect(l2.flat()).to.deep.equal(requests);
      for (const hash of crossed) {
        const { blockNumber } = await l1.client.getTransactionReceipt({ hash });
        const headers = [blockNumber - 1n, blockNumber].map((at) => l1.rpc("eth_getBlockByNumber", toHex(at), false));
        const forks = (await Promise.all(headers)).map(({ slotNumber }) => (slotNumber ? "amsterdam" : "osaka"));
        expect(forks, "around what was in the pool").to.deep.equal(["osaka", "amsterdam"]);
      }
      for (const { hash, data, gas } of sent) {
        const receipt = await l1.rpc("eth_getTransactionReceipt", hash);
        if (receipt?.status !== "0x0") continue;
        // Only an execution that `enter` overtook may fail. Its batch then runs on the Gateway.
        const at = { ...inbox, functionName: "status", blockNumber: BigInt(receipt.blockNumber) };
        const { settling } = await l1.client.readContract(at);
        expect([data.slice(0, 10), settling], hash).to.deep.equal([selectorOf("executeBatches"), false]);
        expect(BigInt(receipt.gasUsed), hash).to.be.below(gas);
      }

      const reserve = async () =>
        (await diagnose({ rpcUrls: [l1.url], chains: [{ address: inbox.address }], db: ":memory:" })).find(
          ({ name }) => name === "gas_reserve",
        );
      if (release) {
        expect((await reserve()).message).to.include("does not cover the dearest append under Amsterdam");
        await command.json("admin", "set-gas-reserve");
      }
      expect(await reserve()).to.include({ status: "ok" });
    });
  }
});

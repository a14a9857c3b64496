// Whole transactions on `PriorityInbox`, base cost included.
import { chooseTreeSize, type Hex, PriorityTree, rollingHash, shortenProof } from "@priority-tree/tree";
import { type Contract, type EventLog, id, toBeHex, toQuantity, ZeroAddress } from "ethers";
import type { Chain } from "./chain.ts";
import { commitmentAt, hashOf } from "./contenders.ts";
import { deployWays } from "./proving.ts";
import { type Figures, mean } from "./scenarios.ts";

export const REQUEST = "requestOperation, 100 bytes, mean of 256";
const EXECUTE_BATCH = "executeBatches, 7 operations, no backlog, mean of 32";
const ONE_CALL = "proveAndExecute, the same batches, with a signature";
const TWO_CALLS = "ChainedVerifier's submit and executeBatches, the same";

/** The operation that every rollup is asked for. */
export const OPERATION = { gasLimit: 100_000, data: `0x${"ab".repeat(100)}` };

/** Gives the inbox's address the code of OpenZeppelin's transparent proxy, so that both forms run the same bytecode. */
export async function putBehindProxy({ provider, deploy }: Chain, inbox: Contract): Promise<void> {
  const implementation = toBeHex(0xc0de, 20);
  await provider.send("anvil_setCode", [implementation, await inbox.getDeployedCode()]);
  const harmlessSetup = inbox.interface.encodeFunctionData("l2ChainId");
  const proxy = await deploy("TransparentProxy", implementation, implementation, harmlessSetup);
  await provider.send("anvil_setCode", [inbox.target, await proxy.getDeployedCode()]);
  const slot = toQuantity(BigInt(id("eip1967.proxy.implementation")) - 1n);
  await provider.send("anvil_setStorageAt", [inbox.target, slot, implementation]);
}

export async function measureInbox(chain: Chain, size: number, { proxy = false } = {}): Promise<Figures> {
  const { me, provider } = chain;
  const commitment = commitmentAt(size);
  const config = { admin: me, executor: me, verifier: ZeroAddress, lastBatch: 0, commitment };
  const inbox = await chain.deploy("PriorityInbox", { ...config, l2ChainId: 324, expiryPeriod: 86_400 });
  if (proxy) await putBehindProxy(chain, inbox);

  const fee = await inbox.getFunction("quote")(OPERATION.gasLimit, 100);
  // A leaf holds the time, and its zero bytes change the cost of a proof. Requests an hour apart keep the fee flat.
  let time = Date.UTC(2031, 0) / 1000;
  async function request(): Promise<number> {
    time += 3600;
    await provider.send("evm_setNextBlockTimestamp", [time]);
    return chain.send(inbox, "requestOperation", [me, OPERATION.gasLimit, 0, OPERATION.data], fee);
  }

  const tree = PriorityTree.fromPeaks(commitment);
  let [head, number, unreadBlock] = [size, 0, 0];
  async function nextBatch(operationCount: number): Promise<[batch: object, proof: object]> {
    for (const log of await inbox.queryFilter("NewPriorityOperation", unreadBlock)) {
      tree.append((log as EventLog).args.hash as Hex);
    }
    unreadBlock = (await provider.getBlockNumber()) + 1;
    const [from, to] = [head, head + operationCount];
    const proof = tree.prove(from, to, chooseTreeSize({ to, totalOperations: tree.size }));
    const priorityOperationsHash = rollingHash(proof.itemHashes);
    const batch = { number: ++number, operationCount, priorityOperationsHash, commitment: hashOf(number) };
    head = to;
    return [batch, shortenProof(proof, from)];
  }
  const execute = (batch: object, proof: object): Promise<number> =>
    chain.send(inbox, "executeBatches", [[batch], proof]);

  const figures: Figures = {};
  figures["requestOperation, 100 bytes, first 256"] = await mean(256, request);
  figures[REQUEST] = await mean(256, request);
  // The first batch is not measured: it also pays for the new slot of the commitment.
  await execute(...(await nextBatch(512 - 32 * 7)));
  figures["executeBatches, 7 operations, mean of 32 in a row"] = await mean(32, async () =>
    execute(...(await nextBatch(7))),
  );

  const { inOneCall, inTwoCalls } = await deployWays(chain, inbox);
  let [oneCall, twoCalls] = [0, 0];
  figures[EXECUTE_BATCH] = await mean(32, async () => {
    for (let made = 0; made < 7; made++) await request();
    const next = await nextBatch(7);
    oneCall += await inOneCall(...next);
    twoCalls += await inTwoCalls(...next);
    return execute(...next);
  });
  return { ...figures, [ONE_CALL]: Math.round(oneCall / 32), [TWO_CALLS]: Math.round(twoCalls / 32) };
}

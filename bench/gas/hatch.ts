// What an escape hatch costs. Each difference is between two runs of one transaction from one state.
import { type Hex, PriorityTree, rollingHash, shortenProof } from "@priority-tree/tree";
import { type Contract, id } from "ethers";
import type { Chain } from "./chain.ts";
import { commitmentAt } from "./contenders.ts";
import type { Figures } from "./scenarios.ts";

const [EXPIRY, GRACE, STEP, QUOTA] = [600, 3600, 60, 7];
const BACKLOG = 16;

export async function measureHatch({ me, provider, deploy, send }: Chain, size: number): Promise<Figures> {
  const rpc = (method: string, ...params: unknown[]): Promise<unknown> => provider.send(method, params);
  const verifier = await deploy("SwitchableVerifier");
  const commitment = commitmentAt(size);
  const config = { l2ChainId: 324, admin: me, executor: me, verifier, expiryPeriod: EXPIRY, lastBatch: 0 };
  const inbox = await deploy("PriorityInbox", { ...config, commitment });
  const hatch = await deploy("EscapeHatch", inbox, verifier, GRACE, STEP, QUOTA);
  await send(verifier, "setProvenUpTo", [1000]);
  await send(inbox, "grantRole", [id("EXECUTOR_ROLE"), hatch.target]);
  await send(inbox, "setVerifier", [hatch.target]);

  // Leaves hold the time, and their zero bytes make a proof cheaper, so each block gets its time from here.
  let now = Date.parse("2030-02-01T00:00:00Z") / 1000;
  async function sendLater(seconds: number, ...call: Parameters<Chain["send"]>): Promise<number> {
    now += seconds;
    await rpc("evm_setNextBlockTimestamp", now);
    return send(...call);
  }

  const fee = await inbox.getFunction("quote")(1_000_000, 100);
  const request = (): Promise<number> =>
    sendLater(12, inbox, "requestOperation", [me, 1_000_000, 0, `0x${"ab".repeat(100)}`], fee);
  for (let made = 0; made < BACKLOG; made++) await request();
  const logged = (await inbox.queryFilter("NewPriorityOperation")).map((log) => inbox.interface.parseLog(log)?.args);
  const tree = PriorityTree.fromPeaks(commitment);
  for (const args of logged) tree.append(args?.hash);

  async function execute(through: Contract, batchCount: number, each: number): Promise<number> {
    const { firstUnexecuted, lastBatch } = await inbox.getFunction("status")();
    const from = Number(firstUnexecuted);
    const proof = shortenProof(tree.prove(from, from + batchCount * each), from);
    const batches = Array.from({ length: batchCount }, (_, at) => ({
      number: Number(lastBatch) + at + 1,
      operationCount: each,
      priorityOperationsHash: rollingHash(proof.itemHashes.slice(at * each, (at + 1) * each) as Hex[]),
      commitment: id(`batch ${Number(lastBatch) + at + 1}`),
    }));
    return sendLater(12, through, "executeBatches", [batches, proof]);
  }

  async function added(transaction: () => Promise<number>): Promise<number> {
    const gasWith = async ({ target }: Contract): Promise<number> => {
      const state = await rpc("evm_snapshot");
      await sendLater(12, inbox, "setVerifier", [target]);
      const gas = await transaction();
      await rpc("evm_revert", state);
      return gas;
    };
    return (await gasWith(hatch)) - (await gasWith(verifier));
  }

  // With one operation to a batch, the calldata floor hides none of the difference.
  const figures: Figures = {
    "A hatch adds to a request": await added(request),
    "A closed hatch adds to an execution": await added(() => execute(inbox, 1, 1)),
  };
  await execute(inbox, 1, 1);
  const index = size + QUOTA;
  const report = [index, logged[QUOTA]?.operation.toObject(), shortenProof(tree.prove(index, index + 1), index)];
  figures["report, the hatch's first"] = await sendLater(EXPIRY, hatch, "report", report);
  figures.open = await sendLater(GRACE, hatch, "open", [index]);
  figures["Execute 7 through the open hatch"] = await execute(hatch, 1, QUOTA);
  const one = await added(() => execute(inbox, 1, 1));
  figures["A closed hatch that was once open adds to an execution"] = one;
  figures["It then adds to each further batch of the call"] = (await added(() => execute(inbox, 2, 1))) - one;
  return figures;
}

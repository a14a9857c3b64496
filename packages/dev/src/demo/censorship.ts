// The demo's last chapter. It has chains of its own, since it moves their clock on by days.
import {
  bridgeActions,
  decodeReceipt,
  escapeHatchAbi,
  inboxActions,
  type RequestedOperation,
} from "@priority-tree/client";
import { deployBridge, deployHatch, type Inbox, planHatch, type Say } from "@priority-tree/protocol";
import { connect, ProverError, poll } from "@priority-tree/rpc";
import { sealWhileOpen } from "@priority-tree/sequencer";
import {
  type Address,
  createPublicClient,
  createTestClient,
  erc20Abi,
  formatEther,
  type Hash,
  http,
  parseEther,
  publicActions,
} from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { startAnvil } from "../anvil.ts";
import { type Lifetime, within } from "../lifetime.ts";
import { admin, deployLocalInbox, L1_CHAIN_ID, startLocalProver, startSequencer } from "../stack.ts";
import { installVerifier } from "../verifier.ts";
import { censoring, committingOn, copyGenesis, startL2Node } from "./l2-nodes.ts";
import { gasOfEvents } from "./measure.ts";

const CHAIN = 271;
const PATIENCE_MS = 120_000;
const HOUR = 3600;

export interface EscapeReport {
  /** Of the censored operation, a withdrawal. */
  index: number;
  /** The batch in which the user's prover executed it. */
  batch: number;
  /** What the user had on L2, in wei. */
  l2Balance: bigint;
  /** What the claim then paid the user on L1. */
  claimed: bigint;
  gas: { report: number; open: number; execute: number; claim: number };
}

async function installHatch(inbox: Inbox): Promise<Address> {
  await installVerifier(inbox);
  const { address, calls } = await deployHatch(inbox, admin, await planHatch(inbox, {}));
  for (const call of calls) await admin.send(call);
  return address;
}

async function eventually<T>(what: string, ask: () => Promise<T | undefined | false>): Promise<T> {
  const answer = await poll(async () => (await ask()) || undefined, PATIENCE_MS);
  if (answer) return answer;
  throw new ProverError(`The demo waited in vain for ${what}. That is a bug.`);
}

/** A sequencer censors a withdrawal. Its owner, with no role, opens the hatch, executes it, and claims it on L1. */
export function tellOfCensorship(outer: Lifetime, say: Say): Promise<EscapeReport> {
  return within(outer, async (life) => {
    say("\n6. Another rollup has an L2, a bridge and an escape hatch. Its sequencer censors Alice");
    say("   A verifier that accepts anything stands in for the validity proof. With real funds, a sound one is needed");
    const [rpcUrl, operatorL2Url, ownL2Url] = await Promise.all([
      startAnvil(life, { port: 0, chainId: L1_CHAIN_ID }),
      startL2Node(life, CHAIN),
      startL2Node(life, CHAIN),
    ]);
    const alice = privateKeyToAccount(generatePrivateKey());
    const l1 = createTestClient({ mode: "anvil", account: alice, transport: http(rpcUrl), pollingInterval: 50 })
      .extend(publicActions)
      .extend(inboxActions())
      .extend(bridgeActions());
    const operatorL2 = createPublicClient({ transport: http(operatorL2Url) });
    const ownL2 = createPublicClient({ transport: http(ownL2Url) });
    const inbox = await deployLocalInbox(rpcUrl, CHAIN);
    const { network, address } = inbox;
    const { l1Bridge: bridge, l2Bridge } = await deployBridge(inbox, await connect("l1", [operatorL2Url]), admin);
    await copyGenesis(operatorL2, ownL2);
    const hatch = { network, abi: escapeHatchAbi, address: await installHatch(inbox) };

    await l1.setBalance({ address: alice.address, value: parseEther("10") });
    const { prover: operator } = await startLocalProver(life, { address, rpcUrl, port: 0 });
    const { prover } = await startLocalProver(life, { address, rpcUrl, port: 0, stranger: alice });
    const sequencer = { prover: operator, chain: CHAIN, journal: new Map(), emptyBatchAfter: 0, onProblem: () => {} };
    life.onEnd(startSequencer(life, { ...sequencer, ...censoring(operatorL2Url, alice.address) }));

    const receiptOf = (hash: Hash) => l1.waitForTransactionReceipt({ hash });
    const indexOf = async (hash: Hash): Promise<number> =>
      (decodeReceipt(await receiptOf(hash), address)[0] as RequestedOperation).index;
    const executes = (index: number) =>
      eventually(`operation ${index}`, async () => (await operator.chain(CHAIN)).firstUnexecuted > index);
    const balanceOnL2 = (): Promise<bigint> =>
      operatorL2.readContract({ address: l2Bridge, abi: erc20Abi, functionName: "balanceOf", args: [alice.address] });

    await executes(await indexOf(await l1.deposit({ bridge, amount: parseEther("1") })));
    const l2Balance = await balanceOnL2();
    say(`   Alice deposits, and has ${formatEther(l2Balance)} bETH on L2`);
    const index = await indexOf(await l1.forceWithdrawal({ bridge, l2: operatorL2, amount: l2Balance }));
    const { nextBatch } = await operator.chain(CHAIN);
    await eventually("empty batches", async () => (await operator.chain(CHAIN)).lastBatch > nextBatch);
    say(`   She asks for it back through L1, as operation ${index}. The sequencer seals only empty batches`);

    /** Takes the steps that are due, which must leave the operation in this state, and gives the time of the next. */
    const escapeTo = async (state: string): Promise<number | undefined> => {
      const outcome = await l1.escape({ inbox: address, index });
      if (outcome.state === state) return outcome.comeBackAt;
      throw new ProverError(`Operation ${index} should be ${state} now, and is ${outcome.state}. That is a bug.`);
    };
    const waitUntil = async (time = 0): Promise<number> => {
      const seconds = time - Number((await l1.getBlock()).timestamp);
      await l1.increaseTime({ seconds: seconds + 1 });
      await l1.mine({ blocks: 1 });
      return Math.round(seconds / HOUR);
    };
    say(`   ${await waitUntil(await escapeTo("early"))} hours pass, and the operation expires. Alice reports it`);
    const opensAt = await escapeTo("waiting");
    const warning = await eventually("the operator's warning", async () => {
      const { deadline, sentence } = await operator.explain(CHAIN, index);
      return deadline && sentence;
    });
    say(`   The operator's prover warns: ${warning}`);
    say(`   ${await waitUntil(opensAt)} more hours pass. Alice opens the hatch`);
    await escapeTo("open");
    if ((await balanceOnL2()) !== l2Balance) throw new ProverError("L2 ran the censored withdrawal. That is a bug.");

    say("\n7. Empty batches no longer pass. Alice rebuilds L2 from L1 on her own node, and runs her withdrawal there");
    const stopping = new AbortController();
    const sealing = sealWhileOpen({
      prover,
      chain: CHAIN,
      signal: AbortSignal.any([life.signal, stopping.signal]),
      commit: committingOn(ownL2Url, prover),
      log: () => {},
      onProblem: (error) => error instanceof ProverError && life.fail(error),
    });
    const { number: batch, transactionHash } = await eventually("Alice's batch", async () => {
      const { batch } = await prover.explain(CHAIN, index);
      return batch?.status === "executed" && batch;
    });
    stopping.abort();
    await sealing;
    const execution = await receiptOf(transactionHash as Hash);
    say(`   Her own prover, whose key has no role, executes it as batch ${batch}. A real one would carry her proof`);

    const [found] = await l1.findWithdrawals({ bridge, l2: ownL2, recipient: alice.address });
    const before = await l1.getBalance(alice);
    const claim = await receiptOf(await l1.claimWithdrawal({ bridge, l2: ownL2, hash: found?.hash as Hash }));
    const claimed = (await l1.getBalance(alice)) - before + claim.gasUsed * claim.effectiveGasPrice;
    if (claimed !== l2Balance) throw new ProverError(`The claim paid ${claimed} wei of ${l2Balance}. That is a bug.`);
    await eventually("the operator's L2", async () => (await balanceOnL2()) === 0n);
    say("   The hatch has closed, and the operator's L2 has followed the chain");
    say(`   Alice claims with a storage proof from her node, and has her ${formatEther(claimed)} ETH back on L1`);

    const [[report = 0], [open = 0]] = await Promise.all([
      gasOfEvents(hatch, "Reported"),
      gasOfEvents(hatch, "Opened"),
    ]);
    const gas = { report, open, execute: Number(execution.gasUsed), claim: Number(claim.gasUsed) };
    return { index, batch, l2Balance, claimed, gas };
  });
}

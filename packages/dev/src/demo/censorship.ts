// The demo's last chapter. It has chains of its own, since it moves their clock on by days.
import { decodeReceipt, escapeHatchAbi, type RequestedOperation } from "@priority-tree/client";
import {
  callTo,
  deployContract,
  deployHatch,
  Escape,
  type EscapeOutcome,
  hashChainCommitment,
  type Inbox,
  planHatch,
  type Say,
  Sender,
} from "@priority-tree/protocol";
import { ProverError, poll } from "@priority-tree/rpc";
import { type SequencerOptions, sealWhileOpen } from "@priority-tree/sequencer";
import { rollingHash } from "@priority-tree/tree";
import {
  type Address,
  concat,
  createPublicClient,
  createTestClient,
  erc20Abi,
  formatEther,
  type Hex,
  http,
  pad,
  parseAbi,
  parseEther,
  zeroHash,
} from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { startAnvil } from "../anvil.ts";
import { deployBridge } from "../bridge.ts";
import { hashChainVerifierBytecode } from "../generated/bytecode.ts";
import { runOnAnvil, startL2 } from "../l2.ts";
import { type Lifetime, within } from "../lifetime.ts";
import { admin, deployLocalInbox, L1_CHAIN_ID, startLocalProver, startSequencer } from "../stack.ts";
import { gasOfEvents } from "./measure.ts";

const CHAIN = 271;
const PATIENCE_MS = 120_000;
const HOUR = 3600;
const bridgeAbi = parseAbi(["function deposit(address recipient, uint256 minAmount) payable"]);

export interface EscapeReport {
  /** Of the censored operation. */
  index: number;
  /** The batch in which the user's prover executed it. */
  batch: number;
  /** What L2 then credited to the user, in wei. */
  l2Balance: bigint;
  gas: { report: number; open: number; execute: number };
}

/** An L2 that runs what the chain has executed, but of its own accord stops short of any operation that names `victim`. */
function censoring(l2RpcUrl: string, victim: Address): Pick<SequencerOptions, "execute" | "rollback"> {
  const { execute, rollback } = runOnAnvil(l2RpcUrl);
  return {
    rollback,
    async execute(batch) {
      const at = batch.operations.findIndex(({ data }) => data?.includes(victim.slice(2).toLowerCase()));
      const operations = batch.executed || at < 0 ? batch.operations : batch.operations.slice(0, at);
      const priorityOperationsHash = rollingHash(operations.map(({ hash }) => hash));
      return {
        ...(await execute({ ...batch, operations })),
        operationCount: operations.length,
        commitment: hashChainCommitment({ parent: batch.parentCommitment ?? zeroHash, priorityOperationsHash }),
      };
    },
  };
}

async function installHatch(inbox: Inbox): Promise<Address> {
  const code = concat([hashChainVerifierBytecode, pad(inbox.address)]);
  const { address: verifier } = await deployContract(inbox.network, admin, "the verifier", code);
  // The verifier passes no batch without a parent, so the history needs a genesis.
  await admin.send(callTo(inbox, "setLastBatchCommitment", [0n, zeroHash]));
  const { address, calls } = await deployHatch(inbox, admin, await planHatch(inbox, { verifier }));
  for (const call of calls) await admin.send(call);
  return address;
}

async function eventually<T>(what: string, ask: () => Promise<T | undefined | false>): Promise<T> {
  const answer = await poll(async () => (await ask()) || undefined, PATIENCE_MS);
  if (answer) return answer;
  throw new ProverError(`The demo waited in vain for ${what}. That is a bug.`);
}

/** Takes the steps that `priority-tree escape` would, which must leave the operation in this state. */
async function escapeTo(
  state: EscapeOutcome["state"],
  { inbox, index, sender }: { inbox: Inbox; index: number; sender: Sender },
): Promise<EscapeOutcome> {
  const outcome = await new Escape({ inbox, index, openSender: async () => sender }).run();
  if (outcome.state === state) return outcome;
  throw new ProverError(`Operation ${index} should be ${state} now, and is ${outcome.state}. That is a bug.`);
}

/** A sequencer censors a deposit. Its owner, with no role, reports it, opens the hatch, and executes it. */
export function tellOfCensorship(outer: Lifetime, say: Say): Promise<EscapeReport> {
  return within(outer, async (life) => {
    say("\n6. Another rollup has an L2, a verifier and an escape hatch. Its sequencer censors Alice");
    const [rpcUrl, l2RpcUrl] = await Promise.all([
      startAnvil(life, { port: 0, chainId: L1_CHAIN_ID }),
      startL2(life, 0, CHAIN),
    ]);
    const l1 = createTestClient({ mode: "anvil", transport: http(rpcUrl) });
    const l2 = createPublicClient({ transport: http(l2RpcUrl) });
    const inbox = await deployLocalInbox(rpcUrl, CHAIN);
    const { network, address } = inbox;
    const { l1Bridge, l2Bridge } = await deployBridge(inbox, l2RpcUrl);
    const hatch = { network, abi: escapeHatchAbi, address: await installHatch(inbox) };

    const alice = privateKeyToAccount(generatePrivateKey());
    await l1.setBalance({ address: alice.address, value: parseEther("10") });
    const sender = new Sender(alice, () => {});
    const { prover: operator } = await startLocalProver(life, { address, rpcUrl, port: 0 });
    const { prover } = await startLocalProver(life, { address, rpcUrl, port: 0, stranger: alice });
    const sequencer = { prover: operator, chain: CHAIN, journal: new Map(), emptyBatchAfter: 0, onProblem: () => {} };
    life.onEnd(startSequencer(life, { ...sequencer, ...censoring(l2RpcUrl, alice.address) }));

    const deposit = async (from: Sender): Promise<number> => {
      const bridge = { network, abi: bridgeAbi, address: l1Bridge };
      const receipt = await from.send(callTo(bridge, "deposit", [from.address, 0n], parseEther("1")));
      return (decodeReceipt(receipt, address)[0] as RequestedOperation).index;
    };
    const balanceOf = (owner: Address): Promise<bigint> =>
      l2.readContract({ address: l2Bridge, abi: erc20Abi, functionName: "balanceOf", args: [owner] });
    const waitUntil = async (time = 0): Promise<number> => {
      const seconds = time - Number((await network.client.getBlock()).timestamp);
      await l1.increaseTime({ seconds: seconds + 1 });
      await l1.mine({ blocks: 1 });
      return Math.round(seconds / HOUR);
    };

    const index = await deposit(sender);
    const { nextBatch } = await operator.chain(CHAIN);
    await eventually("empty batches", async () => (await operator.chain(CHAIN)).lastBatch > nextBatch);
    say(`   Alice deposits 1 ETH, as operation ${index}. The sequencer seals only empty batches, and they execute`);
    const user = { inbox, index, sender };
    const early = await escapeTo("early", user);
    say(`   ${await waitUntil(early.comeBackAt)} hours pass, and the operation expires. Alice reports it`);
    const reported = await escapeTo("waiting", user);
    const warning = await eventually("the operator's warning", async () => {
      const { deadline, sentence } = await operator.explain(CHAIN, index);
      return deadline && sentence;
    });
    say(`   The operator's prover warns: ${warning}`);
    say(`   ${await waitUntil(reported.comeBackAt)} more hours pass. Alice opens the hatch`);
    await escapeTo("open", user);
    if ((await balanceOf(alice.address)) > 0n) throw new ProverError("L2 ran the censored deposit. That is a bug.");

    say("\n7. Empty batches no longer pass. Alice's own prover, whose key has no role, seals one with her deposit");
    const stopping = new AbortController();
    const signal = AbortSignal.any([life.signal, stopping.signal]);
    const sealing = sealWhileOpen({
      prover,
      chain: CHAIN,
      signal,
      commit: hashChainCommitment,
      log: () => {},
      onProblem: () => {},
    });
    const { number: batch, transactionHash } = await eventually("Alice's batch", async () => {
      const { batch } = await prover.explain(CHAIN, index);
      return batch?.status === "executed" && batch;
    });
    stopping.abort();
    await sealing;
    const { gasUsed } = await network.client.getTransactionReceipt({ hash: transactionHash as Hex });
    const l2Balance = await eventually("the deposit on L2", () => balanceOf(alice.address));
    say(`   It executes as batch ${batch}. L2 follows the chain, and Alice has ${formatEther(l2Balance)} bETH on L2`);

    const next = await deposit(admin);
    await eventually("the next deposit", async () => (await operator.chain(CHAIN)).firstUnexecuted > next);
    say(`   The hatch has closed, and the operator carries on: its own prover executes operation ${next}`);
    const [[report = 0], [open = 0]] = await Promise.all([
      gasOfEvents(hatch, "Reported"),
      gasOfEvents(hatch, "Opened"),
    ]);
    return { index, batch, l2Balance, gas: { report, open, execute: Number(gasUsed) } };
  });
}

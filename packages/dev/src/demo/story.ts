import type { ProverClient } from "@priority-tree/client";
import type { Say } from "@priority-tree/protocol";
import { type GatewayInbox, type Inbox, Move } from "@priority-tree/protocol";
import { type LayerName, ProverError, poll } from "@priority-tree/rpc";
import type { Journal } from "@priority-tree/sequencer";
import { startAnvil } from "../anvil.ts";
import { linkLocalGateway } from "../gateway.ts";
import type { Lifetime } from "../lifetime.ts";
import { admin, deployLocalInbox, GATEWAY_CHAIN_ID, L1_CHAIN_ID, startLocalProver, startSequencer } from "../stack.ts";
import { type Comparison, check, type ExecutionCost, executionOn, gasOfEvents } from "./measure.ts";
import { Traffic } from "./traffic.ts";

const L2_CHAIN_ID = 270;
const PATIENCE_MS = 120_000;
/** Four blocks a second, each final two blocks later. */
const FAST_CHAIN = ["--block-time", "0.25", "--slots-in-an-epoch", "1"];

export interface Stage {
  life: Lifetime;
  url: string;
  rpcUrl: string;
  gatewayRpcUrl: string;
  inbox: Inbox;
  gateway: GatewayInbox;
  prover: ProverClient;
  traffic: Traffic;
  /** It lasts through the sequencer's pauses. */
  journal: Journal;
}

export interface MoveCost {
  to: LayerName;
  backlog: number;
  /** Of each transaction, by its step. */
  gas: Record<string, number>;
}

export interface DemoReport {
  operations: number;
  gasPerRequest: number;
  execution: Record<LayerName, ExecutionCost>;
  moves: MoveCost[];
  checks: Comparison[];
}

export async function setStage(life: Lifetime, say: Say): Promise<Stage> {
  say("Starting two local chains, L1 and a Gateway, and deploying an inbox on each");
  const [rpcUrl, gatewayRpcUrl] = await Promise.all([
    startAnvil(life, { port: 0, chainId: L1_CHAIN_ID, flags: FAST_CHAIN }),
    startAnvil(life, { port: 0, chainId: GATEWAY_CHAIN_ID, flags: FAST_CHAIN }),
  ]);
  const inbox = await deployLocalInbox(rpcUrl, L2_CHAIN_ID);
  const gateway = await linkLocalGateway(life, inbox, gatewayRpcUrl);
  const { address } = inbox;
  const { url, prover } = await startLocalProver(life, { address, rpcUrl, gatewayRpcUrls: [gatewayRpcUrl], port: 0 });
  say(`The inbox is at ${address}, and the prover listens on ${url}`);
  return { life, url, rpcUrl, gatewayRpcUrl, inbox, gateway, prover, traffic: new Traffic(inbox), journal: new Map() };
}

export function sequence({ life, prover, journal }: Stage): () => Promise<void> {
  const stop = startSequencer(life, { prover, chain: L2_CHAIN_ID, journal, batchSize: 50, onProblem: () => {} });
  life.onEnd(stop);
  return stop;
}

/** Requests and executes on L1, moves under a backlog, executes on the Gateway, and comes back under another. */
export async function tellStory(stage: Stage, say: Say): Promise<DemoReport> {
  const { inbox, gateway, prover, traffic } = stage;
  const move = new Move({ inbox, gateway, progress: () => {}, timeout: PATIENCE_MS });
  let shown = 0;

  /** Runs the sequencer while `requests` more come in, until all have executed. */
  const executeAll = async (requests: number): Promise<void> => {
    const stop = sequence(stage);
    await traffic.send(requests);
    const done = await poll(async () => {
      const status = await prover.chain(L2_CHAIN_ID);
      if (status.state === "halted") throw new ProverError(`The prover halted: ${status.problem?.message}`);
      for (; shown < status.lastBatch; shown++) {
        const { number, from, to, layer } = await prover.batch(L2_CHAIN_ID, shown + 1);
        say(`   batch ${number} executed operations [${from}, ${to}) on ${layer === "gateway" ? "the Gateway" : "L1"}`);
      }
      return status.firstUnexecuted === traffic.hashes.length || undefined;
    }, PATIENCE_MS);
    await stop();
    if (done) return;
    const { sentence } = await prover.explain(L2_CHAIN_ID, (await prover.chain(L2_CHAIN_ID)).firstUnexecuted);
    throw new ProverError(`The operations did not execute in time. ${sentence}`);
  };

  const moveTo = async (to: LayerName): Promise<MoveCost> => {
    const { totalOperations, firstUnexecuted, steps } = await move.run(to, admin);
    const arrivals = await (to === "gateway" ? gasOfEvents(gateway, "Arrived") : gasOfEvents(inbox, "RecordReturned"));
    const [first, ...rest] = steps.map(({ name, gasUsed }) => [name, gasUsed]);
    const gas = Object.fromEntries([first ?? [], ["arrival", arrivals[0]], ...rest]);
    return { to, backlog: totalOperations - firstUnexecuted, gas };
  };

  say("\n1. Users request 120 operations on L1. The sequencer seals batches; the prover proves and executes them");
  await executeAll(120);
  say("\n2. The sequencer pauses, and a spammer piles up 300 operations");
  await traffic.send(300);
  say("\n3. The chain moves to the Gateway all the same: only the tree's peaks travel, by a storage proof");
  const entry = await moveTo("gateway");
  say("\n4. The backlog executes there, and so do 60 new requests, which a checkpoint carries over");
  await executeAll(60);
  say("\n5. With 40 more operations waiting, the chain moves back to L1, and executes them there");
  await traffic.send(40);
  const exit = await moveTo("l1");
  await executeAll(0);

  return {
    operations: traffic.hashes.length,
    gasPerRequest: Math.round(traffic.gasUsed / traffic.hashes.length),
    execution: { l1: await executionOn(inbox), gateway: await executionOn(gateway) },
    moves: [entry, exit],
    checks: await check(inbox, gateway, await prover.chain(L2_CHAIN_ID), traffic.hashes),
  };
}

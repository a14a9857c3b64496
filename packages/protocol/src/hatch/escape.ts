import { escapeHatchAbi as abi, type Operation } from "@priority-tree/client";
import { LAYERS, type LayerName, ProverError, unixTime } from "@priority-tree/rpc";
import { type Proof, shortenProof } from "@priority-tree/tree";
import type { Address, Hex } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { type GatewayInbox, type Inbox, readerOf, readLatest } from "../contracts/open.ts";
import { findOperation, readFirstLogged } from "../contracts/operations.ts";
import { ROLES } from "../contracts/roles.ts";
import type { Sender } from "../contracts/sender.ts";
import { simulate } from "../contracts/simulate.ts";
import { readStatus } from "../contracts/status.ts";
import { readDueDelivery } from "../moves/due-delivery.ts";
import type { Position } from "../moves/position.ts";
import { readStanding, type Standing } from "../moves/standing.ts";
import { nextStep } from "./next-step.ts";
import { findHatch, type HatchSettings, readCurrentQuota, readHatchState } from "./read.ts";

/** A checkpoint, the calls of its delivery, a report and some lost races fit well within this. */
const MOST_ROUNDS = 12;

export interface EscapeOptions {
  inbox: Inbox;
  /** Needed while the chain is away from L1. */
  gateway?: GatewayInbox;
  index: number;
  /** Called only when there is something to send, so that asking where one stands needs no key. */
  openSender: (step: EscapeStep["name"]) => Promise<Sender>;
  /** The proof of `[index, index + 1)`, against `treeSize` or else a size that L1 knows. */
  prove: (index: number, treeSize?: number) => Promise<Proof>;
  bridgeOptions?: Hex;
  bridgeFee?: bigint;
}

/** What is left once no step is due. Times are those of the settling layer, in Unix seconds. */
export interface EscapeOutcome {
  state: "executed" | "early" | "in_transit" | "moving" | "waiting" | "open";
  layer?: LayerName;
  hatch?: Address;
  /** How many pending operations come before this one. */
  ahead?: number;
  comeBackAt?: number;
  /** Of `waiting`: by then the operation has executed or the hatch can open. */
  latestAt?: number;
  /** Of `open`: the fewest operations that a call takes now, unless fewer are due, and when that halves if none is made. */
  quota?: number;
  quotaHalvesAt?: number;
  /** Of `open`: the most calls that it takes at that quota. */
  callsLeft?: number;
  /** Of `in_transit` and `moving`. */
  waitingFor?: "finality" | "anchor" | "node" | "relayer" | "bridge" | "admin";
  /** Of a wait for an anchor or a node: which one, and why. */
  reason?: string;
}

export interface EscapeStep {
  name: "checkpoint" | "advance" | "relay" | "report" | "open";
  chainId: number;
  transactionHash: Hex;
}

interface DueStep {
  name: EscapeStep["name"];
  makeCall: () => Promise<BoundCall>;
}

/** Takes each step that is due for one operation. Each follows from what the contracts say, so it can start again anywhere. */
export class Escape {
  readonly #options: EscapeOptions;
  #sender: Promise<Sender> | undefined;
  /** A chain that makes no empty blocks shows an old time, so our own clock counts until the chain contradicts it. */
  #trustsClock = true;

  constructor(options: EscapeOptions) {
    this.#options = options;
  }

  async run(): Promise<EscapeOutcome & { steps: EscapeStep[] }> {
    const steps: EscapeStep[] = [];
    let next = await this.#decide();
    for (let round = 0; round < MOST_ROUNDS; round++) {
      if ("state" in next) return { ...next, steps };
      const { name, makeCall } = next;
      const sender = await this.#openSender(name);
      try {
        const call = await makeCall();
        const { transactionHash } = await sender.send(call);
        steps.push({ name, chainId: call.network.chainId, transactionHash });
        next = await this.#decide();
      } catch (error) {
        // Someone else may have taken the step, or executed the operation.
        this.#trustsClock = false;
        next = await this.#decide();
        if ("name" in next && next.name === name) throw error;
      }
    }
    throw new ProverError("The chain changed after each step.", { cure: "Run this again.", temporary: true });
  }

  #openSender(step: EscapeStep["name"]): Promise<Sender> {
    this.#sender ??= this.#options.openSender(step);
    return this.#sender;
  }

  async #decide(): Promise<EscapeOutcome | DueStep> {
    const { inbox, gateway, index } = this.#options;
    const standing = await readStanding(inbox, gateway);
    const { settlement, firstUnexecuted: head, totalOperations } = standing;
    if (index >= totalOperations) {
      throw new ProverError(`There is no operation ${index}: the next request will be number ${totalOperations}.`, {
        cure: "Check the index and --address.",
      });
    }
    if (index < head) return { state: "executed" };
    if (settlement === "moving") return this.#carry("moving", standing);
    const settling = settlement === "l1" ? inbox : gateway;
    if (!settling) throw new ProverError("The chain has left L1 for a Gateway.", { cure: "Give --gateway-rpc-url." });
    return this.#decideOn(settling, standing);
  }

  async #decideOn(
    settling: Inbox | GatewayInbox,
    { firstUnexecuted: head, totalOperations, awaiting }: Standing,
  ): Promise<EscapeOutcome | DueStep> {
    const { inbox, index, bridgeOptions = "0x", bridgeFee, prove } = this.#options;
    const { network } = settling;
    const settings = await requireHatch(settling, index);
    const hatch = { abi, address: settings.address, network };
    const { reportable, operation } = await findReportable(inbox, index, totalOperations);
    const startIndex = Number(await inbox.read.startIndex());
    const arrived = (await readStatus(readLatest(settling))).totalOperations;
    const sent = settling === inbox ? arrived : startIndex + Number((await inbox.read.status()).sentSize);
    const state = await readHatchState(readLatest(hatch));
    const chainTime = Number((await network.client.getBlock()).timestamp);

    const expiresAt = Number(operation.expirationTimestamp);
    const escapeState = { index, reportable, expiresAt, sent, arrived, hatch: { ...settings, ...state } };
    const next = nextStep(escapeState, this.#trustsClock ? Math.max(chainTime, unixTime()) : chainTime);
    const place = { layer: network.layer, hatch: hatch.address, ahead: index - head };
    if ("state" in next) {
      if (next.state !== "open") return { ...next, ...place };
      const { operations: quota, halvesAt: quotaHalvesAt } = await readCurrentQuota(readLatest(hatch), settings);
      return { ...next, ...place, quota, quotaHalvesAt, callsLeft: Math.ceil((place.ahead + 1) / quota) };
    }
    switch (next.take) {
      case "checkpoint":
        return { name: "checkpoint", makeCall: async () => callTo(inbox, "checkpoint", [bridgeOptions], bridgeFee) };
      case "relay":
        return { ...place, ...(await this.#carry("in_transit", { awaiting }, reportable + 1 - startIndex)) };
      case "open":
        return { name: "open", makeCall: async () => callTo(hatch, "open", [BigInt(next.index)]) };
      case "report": {
        const makeCall = async (): Promise<BoundCall> => {
          // A Gateway knows only the sizes that have arrived.
          const whole = await prove(reportable, settling === inbox ? undefined : arrived - startIndex);
          const proof = shortenProof(whole, reportable, startIndex);
          return callTo(hatch, "report", [
            BigInt(reportable),
            operation,
            { ...proof, treeSize: BigInt(proof.treeSize) },
          ]);
        };
        return { name: "report", makeCall };
      }
    }
  }

  /** Takes the message that a layer waits for a step further, if this key may. A smaller checkpoint is passed over. */
  async #carry(
    state: "in_transit" | "moving",
    { awaiting }: Pick<Position, "awaiting">,
    leastSize?: number,
  ): Promise<EscapeOutcome | DueStep> {
    const { inbox, gateway } = this.#options;
    if (awaiting === "resume" || !gateway) return { state, waitingFor: "admin" };
    const delivery = await readDueDelivery(inbox, gateway, leastSize);
    const { call, waitingFor = "finality", reason, expectedAt: comeBackAt } = delivery ?? {};
    if (!call) {
      if (waitingFor === "anchor" || waitingFor === "node") return { state, waitingFor, reason, comeBackAt };
      return { state, waitingFor: waitingFor === "finality" ? "finality" : "bridge" };
    }
    if (waitingFor === "anchor") return { name: "advance", makeCall: async () => call };
    const outcome = await simulate(call.network, (await this.#openSender("relay")).address, call);
    const isForbidden = outcome.failure !== undefined && outcome.errorName === "AccessControlUnauthorizedAccount";
    return isForbidden ? { state, waitingFor: "relayer" } : { name: "relay", makeCall: async () => call };
  }
}

async function requireHatch(settling: Inbox | GatewayInbox, index: number): Promise<HatchSettings> {
  const hatch = await findHatch(readerOf(settling.network), settling.address);
  if (hatch && (await settling.read.hasRole([ROLES.EXECUTOR_ROLE, hatch.address]))) return hatch;
  const lack = hatch ? "has an escape hatch that lacks the executor role" : "has no escape hatch";
  const layer = LAYERS[settling.network.layer].name;
  throw new ProverError(`Operation ${index} is pending, and nothing can force it: the inbox on ${layer} ${lack}.`, {
    cure: `Only its admin can fix that, with "priority-tree hatch deploy".`,
  });
}

/** An operation of a legacy queue or an import has no fields here. The report of a later one covers it. */
async function findReportable(
  inbox: Inbox,
  index: number,
  totalOperations: number,
): Promise<{ reportable: number; operation: Operation }> {
  const reportable = Math.max(index, await readFirstLogged(inbox));
  if (reportable >= totalOperations) {
    throw new ProverError(`Operation ${index} is older than this inbox, so only a later one can be reported for it.`, {
      cure: `Make any request with "priority-tree request", then run this again.`,
    });
  }
  const found = await findOperation(inbox, reportable);
  if (found) return { reportable, operation: found.operation };
  throw new ProverError(`The node has no log of operation ${reportable}.`, {
    cure: "Give --rpc-url of a node that keeps older logs.",
  });
}

// The client's escape, on our nodes and our sender, and with the steps that carry a message between the layers.
import {
  type DueStep,
  EscapeError,
  type EscapeParameters,
  type EscapeStatus,
  type EscapeStep,
  findPending,
  readEscape,
  stepCall,
  takeSteps,
} from "@priority-tree/client";
import { type Network, optionName, ProverError } from "@priority-tree/rpc";
import type { Hex } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import type { Sender } from "../contracts/sender.ts";
import { simulate } from "../contracts/simulate.ts";
import { readDueDelivery } from "../moves/due-delivery.ts";

export interface EscapeOptions extends Pick<EscapeParameters, "fromBlock" | "bridgeOptions" | "bridgeFee"> {
  inbox: Inbox;
  /** Needed while the chain is away from L1. */
  gateway?: GatewayInbox;
  index: number;
  /** Called only when there is something to send, so that asking where one stands needs no key. */
  openSender: (step: EscapeStep["name"]) => Promise<Sender>;
}

/** What is left once no step is due. */
export interface EscapeOutcome extends Omit<EscapeStatus, "state" | "nextStep"> {
  state: Exclude<EscapeStatus["state"], "due" | "away">;
  /** Of a wait for an anchor or a node: which one, and why. */
  reason?: string;
}

function remedyOf({ code }: EscapeError): string {
  return {
    unknown_operation: `Check the index and ${optionName("address")}.`,
    older_than_inbox: `Make any request with "priority-tree request", then run this again.`,
    logs_missing: `Give ${optionName("rpcUrls")} of a node that keeps older logs.`,
    no_hatch: `Only its admin can fix that, with "priority-tree hatch deploy".`,
    wrong_gateway: `Check ${optionName("gatewayRpcUrls")}.`,
    not_taken: "Run this again.",
  }[code];
}

function withRemedy(error: unknown): never {
  if (!(error instanceof EscapeError)) throw error;
  throw new ProverError(error.message, { cure: remedyOf(error), temporary: error.code === "not_taken" });
}

/** A node that lacks logs is left for the next, until each has been asked. */
async function withLogs<T>({ rpc }: Network, work: () => Promise<T>): Promise<T> {
  for (let others = rpc.nodePool.nodes.length - 1; ; others--) {
    try {
      return await work();
    } catch (error) {
      const lacksLogs = error instanceof EscapeError && error.code === "logs_missing";
      if (!(lacksLogs && others > 0 && (await rpc.leaveNode(error.message)))) throw error;
    }
  }
}

/** The index of the operation with this hash, if L1 has it pending. */
export function findPendingIndex({ network, address }: Inbox, hash: Hex): Promise<number | undefined> {
  return withLogs(network, () => findPending(network.client, address, hash)).catch(withRemedy);
}

/** Takes each step that is due for one operation. */
export class Escape {
  readonly #options: EscapeOptions;
  #sender: Promise<Sender> | undefined;

  constructor(options: EscapeOptions) {
    this.#options = options;
  }

  run(): Promise<EscapeOutcome & { steps: EscapeStep[] }> {
    return takeSteps<EscapeOutcome>((trustsClock) => this.#decide(trustsClock)).catch(withRemedy);
  }

  #openSender(step: EscapeStep["name"]): Promise<Sender> {
    this.#sender ??= this.#options.openSender(step);
    return this.#sender;
  }

  #due(name: EscapeStep["name"], makeCall: () => Promise<BoundCall>): DueStep {
    const take: DueStep["take"] = async () => {
      const sender = await this.#openSender(name);
      const call = await makeCall();
      return { chainId: call.network.chainId, transactionHash: (await sender.send(call)).transactionHash };
    };
    return { name, take };
  }

  async #decide(trustsClock: boolean): Promise<EscapeOutcome | DueStep> {
    const { inbox, gateway, index, fromBlock, bridgeOptions, bridgeFee } = this.#options;
    const { network: l1, address } = inbox;
    const parameters = { inbox: address, gateway: gateway?.network.client, index, fromBlock, bridgeOptions, bridgeFee };
    const reading = await withLogs(l1, () => readEscape(l1.client, parameters, trustsClock));
    const { nextStep, ...status } = reading.status;
    if (status.layer === "gateway" && !gateway) {
      throw new ProverError("The chain has left L1 for a Gateway.", { cure: `Give ${optionName("gatewayRpcUrls")}.` });
    }
    if (nextStep) {
      return this.#due(nextStep, async () => {
        const { layer, functionName, args, value, ...to } = await withLogs(l1, () =>
          stepCall(l1.client, parameters, reading),
        );
        const network = layer === "gateway" && gateway ? gateway.network : l1;
        return callTo({ ...to, network }, functionName, args, value);
      });
    }
    const outcome = status as EscapeOutcome;
    const awaitsMessage = outcome.state === "in_transit" || (outcome.state === "moving" && !outcome.waitingFor);
    return awaitsMessage ? this.#carry(outcome, reading.treeSize) : outcome;
  }

  /** Takes the message that a layer waits for a step further, if this key may. A smaller checkpoint is passed over. */
  async #carry(outcome: EscapeOutcome, leastSize?: number): Promise<EscapeOutcome | DueStep> {
    const { inbox, gateway } = this.#options;
    const delivery = gateway && (await readDueDelivery(inbox, gateway, leastSize));
    const { call, waitingFor = "finality", reason, expectedAt: comeBackAt } = delivery ?? {};
    if (!call) {
      if (waitingFor === "anchor" || waitingFor === "node") return { ...outcome, waitingFor, reason, comeBackAt };
      return { ...outcome, waitingFor: waitingFor === "finality" ? "finality" : "bridge" };
    }
    if (waitingFor === "anchor") return this.#due("advance", async () => call);
    const tried = await simulate(call.network, (await this.#openSender("relay")).address, call);
    const isForbidden = tried.failure !== undefined && tried.errorName === "AccessControlUnauthorizedAccount";
    return isForbidden ? { ...outcome, waitingFor: "relayer" } : this.#due("relay", async () => call);
  }
}

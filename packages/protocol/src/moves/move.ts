import type { DeliveryStatus } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import {
  asProverError,
  isOutage,
  optionName,
  ProverError,
  poll,
  unixTime,
  unlessUnsupported,
} from "@priority-tree/rpc";
import { type Hex, zeroAddress } from "viem";
import type { Signing } from "../admin/authority.ts";
import { type AdminChange, type ChangeName, makeChange, sayIfWaiting, type TimelockStatus } from "../admin/change.ts";
import { findTimelock, mayActAs } from "../admin/timelock.ts";
import { callTo } from "../contracts/calls.ts";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import type { Sender } from "../contracts/sender.ts";
import { readStatus } from "../contracts/status.ts";
import type { Say } from "../contracts/submission.ts";
import type { AdminCall } from "../procedures/change-role.ts";
import { deliveryInWords } from "./delivery.ts";
import { readDeliveryStatus } from "./due-delivery.ts";
import { type ReadTruth, requireFitToEnter, requireFitToResume } from "./gateway-truth.ts";
import { POLLS_PER_LOOK } from "./message-tracker.ts";
import { findOpenStay } from "./open-stay.ts";
import { positionInWords } from "./position.ts";
import { type DroppedSafeguards, requireSafeguardsKept } from "./safeguards.ts";
import { readStanding, type Standing } from "./standing.ts";
import { checkEntry, checkProofs, checkRecord } from "./step-checks.ts";

const REMINDER_MS = 60_000;

export interface MoveStep extends AdminCall {
  name: "enter" | "leave" | "resume";
}

export interface SentStep {
  name: MoveStep["name"];
  chainId: number;
  transactionHash: Hex;
  gasUsed: number;
}

export interface MoveOutcome extends Standing {
  steps: SentStep[];
  /** The next step, if it waits in a timelock. */
  timelock?: TimelockStatus;
}

function nameOf(name: MoveStep["name"], contract: MoveStep["contract"]): ChangeName {
  return { contract, purpose: name === "resume" ? "resume on L1" : `${name} the Gateway`, request: [] };
}

/** The guards of a step are those of `nextStep`, which gives it anew on each run. */
export function changeOf({ name, contract, call }: MoveStep): AdminChange {
  return { ...nameOf(name, contract), followsState: true, plan: async () => ({ calls: [call] }) };
}

export interface MoveOptions extends DroppedSafeguards {
  inbox: Inbox;
  gateway: GatewayInbox;
  progress: Say;
  /** Milliseconds to wait for a message. */
  timeout: number;
  bridgeOptions?: Hex;
  bridgeFee?: bigint;
  /** Asked before entering, and as soon as the stay is closed. */
  readTruth?: ReadTruth;
  /** Resume although the Gateway contradicts L1, provided that nothing false has executed. */
  despiteForgery?: boolean;
}

/** Moves a chain between the layers. Each step follows from what the contracts say, so a move can start again anywhere. */
export class Move {
  readonly #options: MoveOptions;

  constructor(options: MoveOptions) {
    this.#options = options;
  }

  state(): Promise<Standing> {
    return readStanding(this.#options.inbox, this.#options.gateway);
  }

  /** What holds up the message that is on its way, if one is. */
  async delivery({ awaiting }: Standing): Promise<DeliveryStatus | undefined> {
    const { inbox, gateway } = this.#options;
    return awaiting && awaiting !== "resume" ? readDeliveryStatus(inbox, gateway) : undefined;
  }

  /** Whether a finalized block shows the chain settling where it does now, so that no reorg can undo the move. */
  async isFinal({ settlement, epoch }: Standing): Promise<boolean> {
    if (settlement !== "l1" && settlement !== "gateway") return false;
    const { network, address } = settlement === "l1" ? this.#options.inbox : this.#options.gateway;
    await network.poll();
    const { view } = network;
    // The contract may be younger than that block.
    const then = view?.finalized && (await unlessUnsupported(readStatus(view.read(address, view.finalized))));
    return then?.move?.settling === true && then.move.epoch === epoch;
  }

  /** What the admin must do next. Undefined if the chain is there, or a message is on its way. */
  async nextStep(to: LayerName, standing: Standing): Promise<MoveStep | undefined> {
    try {
      return await this.#guardedStep(to, standing);
    } catch (error) {
      const { inbox, gateway, progress } = this.#options;
      const changes = to === "gateway" ? [nameOf("enter", inbox)] : [nameOf("leave", gateway), nameOf("resume", inbox)];
      // The refusal matters more than a failure to look these up.
      if (!isOutage(error)) await Promise.allSettled(changes.map((change) => sayIfWaiting(change, progress)));
      throw error;
    }
  }

  async #guardedStep(to: LayerName, { settlement, awaiting, epoch }: Standing): Promise<MoveStep | undefined> {
    const {
      inbox,
      gateway,
      progress,
      bridgeOptions = "0x",
      bridgeFee,
      readTruth,
      despiteForgery = false,
    } = this.#options;
    if (settlement === to) return to === "l1" ? this.#closeRevivedStay() : undefined;
    if (to === "gateway") {
      if (awaiting === "entry") return undefined;
      if (settlement !== "l1") {
        throw new ProverError(`The chain is on its way back to L1. Finish that first: "priority-tree gateway leave".`);
      }
      await checkEntry(this.#options, BigInt(epoch + 1));
      if (readTruth) requireFitToEnter(await readTruth(inbox, gateway));
      await requireSafeguardsKept(inbox, gateway, this.#options);
      await checkProofs(this.#options, ["gateway", "l1"], progress);
      return { name: "enter", contract: inbox, call: callTo(inbox, "enter", [bridgeOptions], bridgeFee) };
    }
    if (readTruth && (awaiting === "record" || awaiting === "resume")) {
      requireFitToResume(await readTruth(inbox, gateway), despiteForgery);
    }
    if (awaiting === "record") return undefined;
    // Undoing an entry takes nothing from users: they never had the Gateway's verifier or hatch.
    const hasArrived = (await gateway.read.status()).epoch === BigInt(epoch);
    if (hasArrived) await requireSafeguardsKept(gateway, inbox, this.#options);
    if (awaiting !== "resume") {
      await checkProofs(this.#options, ["l1"], progress);
      return this.#leave(BigInt(epoch));
    }
    await checkRecord(this.#options);
    return this.#resume();
  }

  /**
   * No layer executes between `leave` and `resume`, so L1's timelock should run its delay beside the Gateway's. That is
   * safe only if strangers may not execute: one could otherwise resume with a record that nobody has checked.
   */
  async earlyResume({ name }: MoveStep): Promise<AdminChange | undefined> {
    const { inbox } = this.#options;
    if (name !== "leave" || (await inbox.read.status()).settling) return undefined;
    const timelock = await findTimelock(inbox.network, await inbox.read.defaultAdmin());
    if (!timelock || (await mayActAs(timelock, "executor", zeroAddress))) return undefined;
    return { ...changeOf(this.#resume()), isEarly: true };
  }

  /**
   * Takes each step and waits for each message. It stops at a step that waits in a timelock, and without `wait` at the
   * first message.
   */
  async run(to: LayerName, sender: Sender, wait = true): Promise<MoveOutcome> {
    const signing = { sender: async () => sender, say: this.#options.progress };
    const steps: SentStep[] = [];
    let timelock: TimelockStatus | undefined;
    const take = async (step: MoveStep): Promise<void> => {
      const outcome = await makeChange(changeOf(step), signing);
      if (outcome.timelock && outcome.timelock.state !== "executed") timelock = outcome.timelock;
      for (const { transactionHash, gasUsed } of timelock ? [] : outcome.receipts) {
        steps.push({ name: step.name, chainId: step.call.network.chainId, transactionHash, gasUsed: Number(gasUsed) });
      }
      await this.#scheduleResume(step, signing);
    };
    let state = await this.state();
    const leftOver = state.settlement === to && (await this.nextStep(to, state));
    if (leftOver) await take(leftOver);
    while (state.settlement !== to) {
      const before = state;
      const moved = (now: Standing): boolean => phaseOf(now) !== phaseOf(before);
      const step = await this.nextStep(to, state);
      if (!step && !wait) break;
      if (step) {
        try {
          await take(step);
        } catch (error) {
          // The transaction of a run that crashed may have been mined first.
          if (!moved(await this.state())) throw error;
        }
      }
      if (timelock) break;
      // Also after a step: a node that lags must not make us take it twice.
      state = await this.waitUntil(moved);
    }
    return { ...state, steps, ...(timelock && { timelock }) };
  }

  async waitUntil(isReached: (state: Standing) => boolean): Promise<Standing> {
    const { inbox, gateway, progress, timeout } = this.#options;
    let told = { news: "", at: 0 };
    let seen: { position: string; delivery?: DeliveryStatus; at: number } = { position: "", at: 0 };
    const reached = await poll(async () => {
      // Polling is what finds out that a node has stopped, and leaves it for another.
      await Promise.allSettled([inbox, gateway].map(({ network }) => network.poll()));
      const state = await this.state();
      if (isReached(state)) return state;
      const position = positionInWords(state);
      const isStale = performance.now() - seen.at > POLLS_PER_LOOK * inbox.network.pollInterval;
      if (position !== seen.position || isStale)
        seen = { position, delivery: await this.delivery(state), at: performance.now() };
      const news = `${position} ${seen.delivery?.reason}`;
      if (news !== told.news || performance.now() - told.at > REMINDER_MS) {
        const hint = ` A prover that runs with ${optionName("gatewayRpcUrls")} and a key carries it.`;
        const why = seen.delivery && ` ${deliveryInWords(seen.delivery, unixTime())}`;
        progress(`${position}${why ?? ""}${why && seen.delivery?.waitingFor !== "bridge" ? hint : ""}`);
        told = { news, at: performance.now() };
      }
      return undefined;
    }, timeout);
    if (reached) return reached;
    const why = seen.delivery ? ` ${deliveryInWords(seen.delivery, unixTime())}` : "";
    throw new ProverError(`Gave up after ${timeout / 1000} s.${why}`, {
      cure: "Check that the prover runs, then run this again: it goes on where it stopped.",
      temporary: true,
    });
  }

  /** The move goes on without it, as when this key may propose only on the Gateway. */
  async #scheduleResume(step: MoveStep, signing: Signing): Promise<void> {
    try {
      const early = await this.earlyResume(step);
      const status = early && (await makeChange(early, signing)).timelock;
      if (status?.state === "scheduled")
        signing.say(`L1's timelock holds the resume, as operation ${status.operation}.`);
    } catch (error) {
      signing.say(
        `Warning: the resume is not scheduled, so the chain will wait for it. ${asProverError(error).message}`,
      );
    }
  }

  #resume(): MoveStep {
    const { inbox } = this.#options;
    return { name: "resume", contract: inbox, call: callTo(inbox, "resume", []) };
  }

  #leave(epoch: bigint): MoveStep {
    const { gateway, bridgeOptions = "0x", bridgeFee } = this.#options;
    return { name: "leave", contract: gateway, call: callTo(gateway, "leave", [epoch, bridgeOptions], bridgeFee) };
  }

  /** After a forced resume, a Gateway that comes back to life settles beside L1. */
  async #closeRevivedStay(): Promise<MoveStep | undefined> {
    const epoch = await findOpenStay(this.#options.inbox, this.#options.gateway);
    return epoch === undefined ? undefined : this.#leave(epoch);
  }
}

/** Checkpoints come and go within a phase. */
function phaseOf({ epoch, settlement, awaiting }: Standing): string {
  return `${epoch} ${settlement === "moving" ? awaiting : settlement}`;
}

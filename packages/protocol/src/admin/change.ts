// The one path of every call that an admin makes, be it a key, a multisig, or a timelock with either behind it.
import { isOutage, ProverError } from "@priority-tree/rpc";
import { type Address, type Hex, zeroHash } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { type Administered, readLatest } from "../contracts/open.ts";
import type { Sender } from "../contracts/sender.ts";
import type { Say } from "../contracts/submission.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import {
  adminAuthority,
  type Dispatched,
  demandFirstPassing,
  dispatch,
  type Signing,
  senderFor,
  timelockAuthority,
} from "./authority.ts";
import {
  areSameCalls,
  type DecodedCall,
  decodeCall,
  findOverlap,
  hasTag,
  isOverwritten,
  isSameCall,
  nextSalt,
  type TimelockCall,
  type TimelockOperation,
  tagOf,
} from "./operations.ts";
import {
  executeCall,
  findTimelock,
  operationIdOf,
  readOperationState,
  readOperationsFor,
  scheduleCall,
  type Timelock,
  timelockCallOf,
} from "./timelock.ts";

type Arguments = DecodedCall["args"];

/** What a plan may draw on. */
export interface Planning {
  /** The calls that an earlier run scheduled for this request, while they wait. */
  scheduled?: DecodedCall[];
  /**
   * The arguments with which a call of this function of the contract waits in the timelock, so that a plan takes up
   * what an earlier run deployed. One that does not fit is refused, since the plan would overwrite it.
   */
  findWaiting(name: string, fits: (args: Arguments) => Promise<boolean>): Promise<Arguments | undefined>;
  deployer(): Promise<Sender>;
  /** The user wants it done again, although it was done before. */
  again?: boolean;
}

export interface Plan {
  /** In order. A timelock takes them as one batch. */
  calls: BoundCall[];
}

/** What tells a change from others. */
export interface ChangeName {
  /** Its admin makes the calls. */
  contract: Administered;
  /** What it does, to follow "to", such as "set the fee". */
  purpose: string;
  /** What was asked for. With the contract and the purpose, it tells this change from others in a timelock. */
  request: unknown[];
}

export interface AdminChange<P extends Plan = Plan> extends ChangeName {
  /** The account to which the contract is being handed over, if that makes the calls instead. */
  nextAdmin?: Address;
  /** The contracts' state tells the plan whether the work is done, so a timelock's history is not asked. */
  followsState?: boolean;
  /** Whether the work was undone by a way that a timelock's history does not show. */
  isUndone?(): Promise<boolean>;
  /** The calls cannot pass yet. They are scheduled so that their delay runs meanwhile, and not executed. */
  isEarly?: boolean;
  /** Holds all the guards. It runs before a timelock schedules, and again before it executes. */
  plan(planning: Planning): Promise<P>;
}

export interface TimelockStatus {
  chainId: number;
  address: Address;
  /** Seconds. */
  delay: number;
  operation: Hex;
  /**
   * This run has `scheduled` or `executed` it, or found it `waiting`, or `done` before. It stays
   * `unscheduled` or `ready` if the next call is left unsigned.
   */
  state: "unscheduled" | "scheduled" | "waiting" | "ready" | "executed" | "done";
  /** Unix seconds, while it is pending. */
  readyAt?: number;
}

export interface ChangeOutcome<P extends Plan = Plan> extends Dispatched {
  /** Absent if a timelock has executed the change before. */
  plan?: P;
  timelock?: TimelockStatus;
}

const tagOfChange = ({ contract, purpose, request }: ChangeName): Hex => tagOf([contract.address, purpose, ...request]);

const staying = (id: Hex): string => `Operation ${id} stays in the timelock until it is cancelled or executed.`;

/** Takes the step that is due: makes the calls, or schedules them, or executes what was scheduled. */
export async function makeChange<P extends Plan>(change: AdminChange<P>, signing: Signing): Promise<ChangeOutcome<P>> {
  const { contract, nextAdmin } = change;
  const admin = nextAdmin ?? (await contract.read.defaultAdmin());
  const timelock = await findTimelock(contract.network, admin);
  if (timelock) {
    const operations = await readOperationsFor(timelock, tagOfChange(change));
    return new TimelockedChange(change, signing, timelock, operations).advance();
  }
  const authority = adminAuthority(contract, admin, nextAdmin ? "next admin" : "admin");
  const deployer = () => senderFor(authority, signing);
  const plan = await change.plan({ findWaiting: async () => undefined, deployer, again: signing.again });
  return { plan, ...(await dispatch(plan.calls, authority, signing)) };
}

/** For a guard that has failed outside the change's plan: names the operation that an executor could still run. */
export async function sayIfWaiting(change: ChangeName, say: Say): Promise<void> {
  const timelock = await findTimelock(change.contract.network, await change.contract.read.defaultAdmin());
  const tag = tagOfChange(change);
  for (const operation of timelock ? await readOperationsFor(timelock, tag) : []) {
    if (operation.state === "pending" && hasTag(operation, tag)) say(staying(operation.id));
  }
}

/** Withdraws an operation that waits in the timelock which is the contract's admin. */
export async function cancelOperation(contract: Administered, id: Hex, signing: Signing): Promise<Dispatched> {
  const admin = await contract.read.defaultAdmin();
  const timelock = await findTimelock(contract.network, admin);
  if (!timelock) throw new ProverError(`The admin of ${contract.address}, ${admin}, is not a timelock.`);
  const { state } = await readOperationState(timelock, id);
  if (state === "done") throw new ProverError(`The timelock ${admin} has executed operation ${id} already.`);
  if (state === "cancelled") {
    throw new ProverError(`No operation ${id} waits in the timelock ${admin}.`, {
      cure: "It was cancelled already, or is of the other layer, or the id is mistyped.",
    });
  }
  return dispatch([callTo(timelock, "cancel", [id])], timelockAuthority(timelock, "canceller"), signing);
}

class TimelockedChange<P extends Plan> {
  readonly #change: AdminChange<P>;
  readonly #signing: Signing;
  readonly #timelock: Timelock;
  /** Oldest first. */
  readonly #operations: TimelockOperation[];
  readonly #pending: TimelockOperation[];
  readonly #tag: Hex;

  constructor(change: AdminChange<P>, signing: Signing, timelock: Timelock, operations: TimelockOperation[]) {
    this.#change = change;
    this.#signing = signing;
    this.#timelock = timelock;
    this.#operations = operations;
    this.#pending = operations.filter(({ state }) => state === "pending");
    this.#tag = tagOfChange(change);
  }

  async advance(): Promise<ChangeOutcome<P>> {
    const last = this.#operations.findLast((operation) => hasTag(operation, this.#tag));
    if (last?.state === "pending") return this.#execute(await this.#planAgain(last), last);
    const mayRepeat = this.#signing.again || this.#change.followsState;
    if (last?.state === "done" && !mayRepeat) return this.#finished(last);

    const plan = await this.#plan();
    if (plan.calls.length === 0) return { plan, receipts: [] };
    const calls = plan.calls.map(timelockCallOf);
    // Another tool, or a request in other words, may have scheduled the very same calls.
    const same = this.#operations.filter((operation) => areSameCalls(operation.calls, calls));
    const waiting = same.find(({ state }) => state === "pending");
    if (waiting) return this.#execute(plan, waiting);
    const newest = same.at(-1);
    if (newest?.state === "done" && !mayRepeat) return this.#finished(newest);
    if (last?.state === "cancelled") this.#signing.say(`Operation ${last.id} was cancelled, so the delay starts anew.`);
    return this.#schedule(plan, calls);
  }

  #plan(own?: TimelockOperation): Promise<P> {
    const { address } = this.#change.contract;
    return this.#change.plan({
      scheduled: own?.calls.map(decodeCall),
      again: this.#signing.again,
      deployer: () => senderFor(timelockAuthority(this.#timelock, "proposer"), this.#signing),
      findWaiting: async (name, fits) => {
        for (const operation of own ? [own] : this.#pending) {
          const calls = operation.calls.filter(({ target }) => target === address).map(decodeCall);
          const call = calls.find((one) => one.name === name);
          if (!call) continue;
          if (await fits(call.args)) return call.args;
          throw own ? this.#outdated(own) : this.#overwriting(operation, `calls ${name} too`);
        }
        return undefined;
      },
    });
  }

  /** A refusal here does not stop another executor, so the operation is named. */
  async #planAgain(own: TimelockOperation): Promise<P> {
    try {
      return await this.#plan(own);
    } catch (error) {
      const isNamed = error instanceof StepRefusedError && error.operation !== undefined;
      if (!isNamed && !isOutage(error)) this.#signing.say(staying(own.id));
      throw error;
    }
  }

  async #schedule(plan: P, calls: TimelockCall[]): Promise<ChangeOutcome<P>> {
    const timelock = this.#timelock;
    for (const other of this.#pending) {
      const overlap = findOverlap(calls, other.calls);
      if (overlap) throw this.#overwriting(other, `changes ${overlap} too`);
    }
    if (!this.#change.isEarly) await demandFirstPassing(plan.calls, timelock.address);
    const proposal = { calls, predecessor: zeroHash, salt: nextSalt(this.#tag, this.#operations) };
    const id = operationIdOf(proposal);
    const call = scheduleCall(timelock, proposal);
    const sent = await dispatch([call], timelockAuthority(timelock, "proposer"), this.#signing);
    if (sent.unsigned) return { plan, ...sent, timelock: this.#status(id, "unscheduled") };
    const { readyAt } = await readOperationState(timelock, id);
    return { plan, ...sent, timelock: this.#status(id, "scheduled", readyAt) };
  }

  async #execute(plan: P, operation: TimelockOperation): Promise<ChangeOutcome<P>> {
    const timelock = this.#timelock;
    const { id, readyAt } = operation;
    if (!(await this.#isAsPlanned(operation, plan))) throw this.#outdated(operation);
    if (this.#change.isEarly || (await timelock.network.client.getBlock()).timestamp < readyAt) {
      return { plan, receipts: [], timelock: this.#status(id, "waiting", readyAt) };
    }
    const spareGas = plan.calls.reduce((sum, call) => sum + (call.spareGas ?? 0n), 0n);
    const call = { ...executeCall(timelock, operation), purpose: this.#change.purpose, spareGas };
    const sent = await dispatch([call], timelockAuthority(timelock, "executor"), this.#signing);
    return {
      plan,
      ...sent,
      timelock: sent.unsigned ? this.#status(id, "ready", readyAt) : this.#status(id, "executed"),
    };
  }

  /** Beyond the plan's calls, it may only revoke a role that its holder has given up meanwhile. */
  async #isAsPlanned(operation: TimelockOperation, plan: P): Promise<boolean> {
    const { network, abi } = this.#timelock;
    const left = plan.calls.map(timelockCallOf);
    for (const call of operation.calls) {
      if (isSameCall(call, left[0])) {
        left.shift();
        continue;
      }
      const { name, args } = decodeCall(call);
      if (name !== "revokeRole") return false;
      const read = readLatest({ network, address: call.target });
      if (await read({ abi, functionName: "hasRole", args: args as [Hex, Address] })) return false;
    }
    return left.length === 0;
  }

  /** It is no success if the chain is no longer as was asked. */
  async #finished(operation: TimelockOperation): Promise<ChangeOutcome<P>> {
    if (isOverwritten(operation, this.#operations) || (await this.#change.isUndone?.())) {
      const finding = `The timelock has executed this before, as operation ${operation.id}, and a later change replaced it.`;
      throw new StepRefusedError("executed_before", finding);
    }
    return { receipts: [], timelock: this.#status(operation.id, "done") };
  }

  #overwriting({ id }: TimelockOperation, overlap: string): StepRefusedError {
    const finding = `Operation ${id} waits in the timelock and ${overlap}, so one would undo the other.`;
    return new StepRefusedError("overwrites_operation", finding, this.#change.contract, id);
  }

  #outdated({ id }: TimelockOperation): StepRefusedError {
    const finding = `Operation ${id} waits in the timelock, but other calls are needed now to ${this.#change.purpose}.`;
    return new StepRefusedError("outdated_operation", finding, this.#change.contract, id);
  }

  #status(operation: Hex, state: TimelockStatus["state"], readyAt?: number): TimelockStatus {
    const { network, address, delay } = this.#timelock;
    return { chainId: network.chainId, address, delay, operation, state, readyAt };
  }
}

import { type Block, type Clock, describe, type Network } from "@priority-tree/rpc";
import { type Address, keccak256 } from "viem";
import { needsPoolCount, openAccount, step } from "./account.ts";
import { estimate } from "./estimate.ts";
import type { Job } from "./job.ts";
import { broadcast, findReceipt, type Pricing, readNonce, readPricing } from "./node.ts";
import { parseCall, type Signer, signCall } from "./signing.ts";
import type {
  Account,
  Action,
  Counts,
  Event,
  PendingTransaction,
  Policy,
  Receipt,
  Request,
  Subject,
  TrackedTransaction,
} from "./state.ts";
import type { Attempt, AttemptStore, JobId } from "./store.ts";

export interface DriverParts<Scope> {
  network: Network;
  signer: Signer;
  store: AttemptStore<Scope>;
  policy: Policy;
  clock: Clock;
  /** Told of each event before it changes the account. It is the only way in which a failed action shows. */
  onEvent: (event: Event) => void;
}

/** Does the I/O of one key on one network. `step` decides. A transaction is stored before it is broadcast. */
export class Driver<Scope> {
  account: Account;
  readonly #parts: DriverParts<Scope>;
  #jobs = new Map<JobId | undefined, Job<Scope>>();
  #head: Block | undefined;
  /** Read at most once a round. */
  #pricing: Promise<Pricing> | undefined;
  #counted: { hash: string; mined: number } | undefined;

  constructor(parts: DriverParts<Scope>) {
    this.#parts = parts;
    this.account = openAccount(parts.signer.address.toLowerCase() as Address, parts.policy);
  }

  /** Begins a round, and does what each open nonce needs. There must be a job, whose `write` serves for all. */
  async tend(jobs: Iterable<Job<Scope>>, head: Block): Promise<void> {
    const { store } = this.#parts;
    const byId = new Map([...jobs].map((job) => [job.id, job]));
    [this.#jobs, this.#head, this.#pricing] = [byId, head, undefined];
    const nextNonce = await store.nextNonce();
    const mined = nextNonce === 0 ? this.account.round.mined : await this.#countMined(head);
    const stored = nextNonce === 0 ? [] : await this.#load(mined);
    const pooled = needsPoolCount(this.account, mined, this.#now) ? await this.#countPooled(nextNonce) : mined;
    await this.#run({ type: "counted", head, mined, pooled, stored, jobs: new Set(byId.keys()), shared: store.shared });
  }

  /** Sends new transactions, for jobs that have none open. The jobs and `head` may be newer than the round. */
  async send(planned: [Job<Scope>, Request][], head: Block): Promise<void> {
    for (const [job] of planned) this.#jobs.set(job.id, job);
    const requests = planned.map(([{ id }, request]): [JobId, Request] => [id, request]);
    const nextNonce = await this.#parts.store.nextNonce();
    const mined = await this.#countMined(head);
    const counts: Counts = { head, mined, pooled: await this.#countPooled(Math.max(nextNonce, mined)) };
    await this.#run({ type: "planned", requests, nextNonce, ...counts });
  }

  get #now(): number {
    return this.#parts.clock.now() / this.#parts.network.resendAfter;
  }

  async #run(event: Event): Promise<void> {
    this.#parts.onEvent(event);
    const [account, actions] = step(this.account, event, this.#now);
    this.account = account;
    for (const action of actions) {
      const answer = await this.#perform(action).catch(
        (cause): Event => ({ type: "failed", action, reason: describe(cause), cause }),
      );
      if (answer) await this.#run(answer);
    }
  }

  async #perform(action: Action): Promise<Event | undefined> {
    const { network, store } = this.#parts;
    const subject = { job: action.job, nonce: action.nonce };
    const job = this.#jobs.get(action.job);
    const transaction = this.account.open.get(action.nonce) as TrackedTransaction;
    switch (action.type) {
      case "settle":
        return this.#settle(subject, transaction);
      case "abandon":
        await this.#writer(subject).write(async (scope) => {
          await store.delete(scope, action.nonce);
          await job?.settled?.(scope, transaction, undefined);
        });
        return { type: "abandoned", ...subject };
      case "reopen":
        await this.#writer(subject).write((scope) => store.setMined(scope, action.nonce, null));
        return { type: "reopened", ...subject };
      case "give-up":
        return void (await job?.giveUp?.(transaction, transaction.sent?.rejection?.details ?? ""));
      case "review": {
        const review = await job?.review?.(transaction, transaction.sent?.rejection?.refusal === "too-large");
        return { type: "reviewed", review: review ?? "wanted", ...subject };
      }
      case "price": {
        const [pricing, estimated, nextNonce] = await Promise.all([
          this.#price(),
          action.gas === undefined ? estimate(network, this.account.address, action.call) : undefined,
          store.nextNonce(),
        ]);
        const gas = estimated?.failure === undefined ? estimated?.gas : undefined;
        return { type: "priced", draft: action, gas, nextNonce, ...pricing };
      }
      case "sign":
        return this.#sign(action);
      case "broadcast": {
        const rejection = await broadcast(network.rpc, transaction.raw, action.everywhere);
        return {
          type: "sent",
          broadcast: action,
          rejection,
          nodes: action.everywhere ? network.rpc.nodePool.nodes.length : 1,
        };
      }
    }
  }

  /** Receipts say which attempt was mined, since a reorg can move one into a block that was already seen. */
  async #settle(subject: Subject, transaction: PendingTransaction): Promise<Event | undefined> {
    const { network, store } = this.#parts;
    const [writer, head] = [this.#writer(subject), this.account.round.head.number];
    const found = await findReceipt(network.rpc, transaction.attempts);
    if (!found && !(await writer.maySettleUnseen(head, transaction))) return undefined;
    const receipt: Receipt | undefined = found && {
      attempt: found.attempt,
      block: Number(found.receipt.blockNumber),
      succeeded: found.receipt.status === "success",
      gas: parseCall(await store.raw(found.attempt)).terms.gas,
      gasUsed: found.receipt.gasUsed,
      fee: found.receipt.gasUsed * (found.receipt.effectiveGasPrice ?? 0n),
    };
    const block = Math.min(receipt?.block ?? head, head);
    await writer.write(async (scope) => {
      await store.setMined(scope, subject.nonce, block);
      await this.#jobs.get(subject.job)?.settled?.(scope, transaction, receipt);
    });
    return { type: "settled", block, receipt, ...subject };
  }

  /** If the bytes are not stored, they are dropped, and nobody has seen them. */
  async #sign(draft: Extract<Action, { type: "sign" }>): Promise<Event> {
    const { network, signer, store } = this.#parts;
    const { nonce, call, terms, work, purpose } = draft;
    const { quote } = await this.#price();
    const [signing] = await Promise.allSettled([signCall(signer, call, terms, { network, nonce, quote })]);
    if (signing.status === "rejected") {
      const wait = { waitingFor: "signer", reason: `The signer fails: ${describe(signing.reason)}` } as const;
      return { type: "unsigned", draft, wait, cause: signing.reason };
    }
    const [raw, job] = [signing.value, this.#jobs.get(draft.job)];
    const before = purpose === "replace" || purpose === "raise" ? this.account.open.get(nonce) : undefined;
    const last: Attempt = {
      nonce,
      attempt: (before?.last.attempt ?? -1) + 1,
      hash: keccak256(raw),
      job: draft.job,
      cancels: call.to === this.account.address && call.data === "0x",
      work,
      signedBlock: this.account.round.head.number,
      minedBlock: null,
    };
    const isStored = await this.#writer(draft).write(async (scope) => {
      // The job's work can change between a review and the signature.
      const isUnwanted =
        !last.cancels && (await job?.wants?.(scope, purpose === "raise" ? before : undefined)) === false;
      if (isUnwanted || !(await store.insert(scope, last, raw))) return false;
      await job?.signed?.(scope, last);
      return true;
    });
    const transaction = { nonce, attempts: [...(before?.attempts ?? []), last], last, raw, call, terms };
    return isStored ? { type: "signed", draft, transaction } : { type: "unsigned", draft };
  }

  /** The signed bytes can be 256 kB of text, so they are read only when they are new. */
  async #load(mined: number): Promise<PendingTransaction[]> {
    const { store } = this.#parts;
    const open = await store.open(mined);
    const load = async (last: Attempt): Promise<PendingTransaction> => {
      const { nonce, hash } = last;
      const known = this.account.open.get(nonce);
      const raw = known?.last.hash === hash ? known.raw : await store.raw(last);
      const { call, terms } = known?.raw === raw ? known : parseCall(raw);
      return { nonce, attempts: open.filter((attempt) => attempt.nonce === nonce), last, raw, call, terms };
    };
    return Promise.all(open.filter(({ nonce }, at) => nonce !== open[at + 1]?.nonce).map(load));
  }

  /** While anything is in flight the count is asked for each time, so that no reply stands until the next block. */
  async #countMined(head: Block): Promise<number> {
    if (this.#counted?.hash !== head.hash || this.account.open.size > 0) {
      const mined = await readNonce(this.#parts.network.rpc, this.account.address, head, this.#counted?.mined);
      this.#counted = { hash: head.hash, mined };
    }
    return this.#counted.mined;
  }

  #countPooled(expected: number): Promise<number> {
    return readNonce(this.#parts.network.rpc, this.account.address, "pending", expected);
  }

  #price(): Promise<Pricing> {
    this.#pricing ??= readPricing(this.#parts.network.rpc, this.account.address, this.#head as Block);
    return this.#pricing;
  }

  #writer({ job }: Subject): Job<Scope> {
    return this.#jobs.get(job) ?? (this.#jobs.values().next().value as Job<Scope>);
  }
}

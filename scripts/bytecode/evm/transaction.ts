// Runs calls along one path, on top of a state that it leaves as it is.
import type { Bytes } from "./bytes.ts";
import { Code, Frame, type Message, type Outcome } from "./frame.ts";
import { STEPS } from "./opcodes.ts";
import type { Path } from "./paths.ts";
import { Unmodelled, type Word } from "./terms.ts";

/** Ends a loop that would not end by itself. */
const MAX_STEPS = 5_000_000;

/** Answers calls in place of a contract that is not under check. */
export type StandIn = (input: Bytes, transaction: Transaction) => Outcome;

export interface World {
  block: { chainId: bigint; number: bigint; timestamp: bigint };
  accounts: ReadonlyMap<bigint, Code | StandIn>;
  /** By `address << 256 | slot`. */
  storage: ReadonlyMap<bigint, Word>;
}

export function withAccount(world: World, address: bigint, account: Code | StandIn): World {
  return { ...world, accounts: new Map(world.accounts).set(address, account) };
}

export class Transaction {
  readonly world: World;
  readonly path: Path;
  readonly origin: bigint;
  readonly logs: { topics: Word[]; data: Bytes }[] = [];
  #writes = new Map<bigint, Word>();

  constructor(world: World, path: Path, origin: bigint) {
    this.world = world;
    this.path = path;
    this.origin = origin;
  }

  call(message: Message, codeAddress: bigint = message.to): Outcome {
    const account = this.world.accounts.get(codeAddress);
    if (!account) throw new Unmodelled(`The code calls ${codeAddress}, where there is no contract.`);
    return account instanceof Code ? this.run(account, message) : account(message.input, this);
  }

  /** Runs any code, such as a constructor's. If that reverts, its writes and logs are undone. */
  run(code: Code, message: Message): Outcome {
    const [writes, logCount] = [new Map(this.#writes), this.logs.length];
    const frame = new Frame(code, message);
    for (let steps = 0; !frame.outcome; steps++) {
      if (steps === MAX_STEPS) throw new Unmodelled(`A call takes more than ${MAX_STEPS} steps.`);
      const opcode = code.bytes[frame.position++] ?? 0;
      const step = typeof opcode === "number" && STEPS[opcode];
      if (!step) throw new Unmodelled(`The opcode 0x${opcode.toString(16)} is not modelled.`);
      step(frame, this);
    }
    if (!frame.outcome.succeeded) [this.#writes, this.logs.length] = [writes, logCount];
    return frame.outcome;
  }

  /** The state with this transaction's writes. */
  commit(): World {
    return { ...this.world, storage: new Map([...this.world.storage, ...this.#writes]) };
  }

  codeSize(address: bigint): number {
    const account = this.world.accounts.get(address);
    if (!account) return 0;
    return account instanceof Code ? account.bytes.length : 1;
  }

  load(address: bigint, slot: bigint): Word {
    const key = keyOf(address, slot);
    return this.#writes.get(key) ?? this.world.storage.get(key) ?? 0n;
  }

  store(message: Message, slot: bigint, word: Word): void {
    requireWritable(message);
    this.#writes.set(keyOf(message.to, slot), word);
  }

  log(message: Message, topics: Word[], data: Bytes): void {
    requireWritable(message);
    this.logs.push({ topics, data });
  }
}

function keyOf(address: bigint, slot: bigint): bigint {
  return (address << 256n) | slot;
}

function requireWritable({ isStatic }: Message): void {
  if (isStatic) throw new Unmodelled("The code changes state in a static call.");
}

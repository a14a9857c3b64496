// The contracts under check, and calls to them that must take a single path.
import type { Hex } from "viem";
import * as shipped from "../../packages/client/src/generated/bytecode.ts";
import { calldata, type Value } from "./abi.ts";
import { type Bytes, fromHex, toWords } from "./evm/bytes.ts";
import { Code, type Message, type Outcome } from "./evm/frame.ts";
import { explore } from "./evm/paths.ts";
import { allIdentical, type Word } from "./evm/terms.ts";
import { Transaction, type World, withAccount } from "./evm/transaction.ts";
import { REQUEST } from "./true-tree.ts";

/** The creation code that the package ships. */
export const SHIPPED = {
  PriorityInbox: shipped.priorityInboxBytecode,
  PriorityInboxImplementation: shipped.priorityInboxImplementationBytecode,
  ERC1967Proxy: shipped.erc1967ProxyBytecode,
  GatewayInbox: shipped.gatewayInboxBytecode,
  EscapeHatch: shipped.escapeHatchBytecode,
};
export type Contracts = typeof SHIPPED;
export type ContractName = keyof Contracts;

/** One account requests, executes and is the admin. */
export const USER = REQUEST.sender;
export const INBOX = 0x1000n;
export const HATCH = 0x2000n;
export const VERIFIER = 0x3000n;

/** The code does what it must not, or refuses what it must do. */
export class Violation extends Error {}

export function demand(condition: boolean, otherwise: string): asserts condition {
  if (!condition) throw new Violation(otherwise);
}

/** A transaction whose input has no unknowns. */
export function transact(world: World, message: Message, code?: Code): Outcome & { transaction: Transaction } {
  const [result, ...others] = explore((path) => {
    const transaction = new Transaction(world, path, message.from);
    return { ...(code ? transaction.run(code, message) : transaction.call(message)), transaction };
  });
  demand(result !== undefined && others.length === 0, "A call without unknowns has several paths.");
  return result;
}

/** The state after a call of the inbox that must succeed. */
export function send(world: World, input: Bytes, from: bigint = USER): World {
  const { succeeded, transaction } = transact(world, { from, to: INBOX, input });
  demand(succeeded, "An honest call reverts.");
  return transaction.commit();
}

export function deploy(world: World, address: bigint, creationCode: Hex, args: Bytes): World {
  const code = new Code([...fromHex(creationCode), ...args]);
  const { succeeded, output, transaction } = transact(world, { from: USER, to: address, input: [] }, code);
  demand(succeeded, "A constructor reverts.");
  return withAccount(transaction.commit(), address, new Code(output));
}

/** What a view of the inbox returns at this point of a transaction, or undefined if it reverts. */
export function view(transaction: Transaction, name: string, ...args: Value[]): Word[] | undefined {
  const input = calldata(name, ...args);
  const { succeeded, output } = transaction.call({ from: USER, to: INBOX, input, isStatic: true });
  return succeeded ? toWords(output) : undefined;
}

/** Demands that a view returns these words, or reverts if there are none. */
export function demandView(
  transaction: Transaction,
  expected: Word[] | undefined,
  name: string,
  ...args: bigint[]
): void {
  const actual = view(transaction, name, ...args);
  const agrees = actual && expected ? allIdentical(actual, expected, transaction.path.bindings) : actual === expected;
  demand(agrees, `${name}(${args}) ${actual ? "gives a wrong answer" : "reverts"}.`);
}

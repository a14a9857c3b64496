import { isDeepStrictEqual } from "node:util";
import { RpcError } from "./rpc-error.ts";

/**
 * The answer that two of at most three replies give. It is for what will be kept, and cannot be checked otherwise.
 * An answer that was `expected` needs no second reply.
 */
export async function corroborated<T>(node: { label: string }, ask: () => Promise<T>, expected?: T): Promise<T> {
  const answers: T[] = [];
  while (answers.length < 3) {
    const answer = await ask();
    if (expected !== undefined && answer === expected) return answer;
    if (answers.some((earlier) => isDeepStrictEqual(earlier, answer))) return answer;
    answers.push(answer);
  }
  const message = `The node at ${node.label} gives three answers to one question. Check that its URL leads to one chain.`;
  throw new RpcError(message, "unknown-block");
}

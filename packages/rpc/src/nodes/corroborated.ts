import { isDeepStrictEqual } from "node:util";
import { RpcError } from "./rpc-error.ts";

/** One node, or several of which `ask` reaches the one in use. */
interface Source {
  label: string;
  leaveNode?(why: string): Promise<boolean>;
}

/**
 * The answer that two of at most three replies give. It is for what will be kept, and cannot be checked otherwise.
 * An answer that was `expected` needs no second reply. A node that gives three answers is left, and the next is asked.
 */
export async function corroborated<T>(source: Source, ask: () => Promise<T>, expected?: T): Promise<T> {
  for (let isFirstNode = true; ; isFirstNode = false) {
    const answers: T[] = [];
    while (answers.length < 3) {
      const answer = await ask();
      if (expected !== undefined && answer === expected) return answer;
      if (answers.some((earlier) => isDeepStrictEqual(earlier, answer))) return answer;
      answers.push(answer);
    }
    const finding = `The node at ${source.label} gives three answers to one question.`;
    if (!isFirstNode || !(await source.leaveNode?.(finding)))
      throw new RpcError(finding, "unknown-block", { cure: "Check that its URL leads to one chain." });
  }
}

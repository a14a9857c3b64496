// `executeBatches` and `proveAndExecute` take only the true leaves, and tell the verifier only the truth.
import { bytes, calldata, list } from "../abi.ts";
import { demand, demandView, INBOX, send, USER, VERIFIER, view } from "../contracts.ts";
import { type Bytes, fromWords, toWords } from "../evm/bytes.ts";
import { allIdentical, type Bindings, Given, type Word } from "../evm/terms.ts";
import { type StandIn, Transaction, withAccount } from "../evm/transaction.ts";
import { isValidProof, type ProofShape, type Queue, shortestProof } from "../queue.ts";
import { L2_CHAIN_ID } from "../true-tree.ts";
import { AnyCaller, type Caller, HONEST, proofOf } from "./claims.ts";

const SELECTOR_LENGTH = 4;

export interface ExecutionShape {
  batches: { number: bigint; count: bigint }[];
  proof: ProofShape;
  /** Which entries of `validityProofs` are not empty. Without it, the call is `executeBatches`. */
  entries?: boolean[];
}

/** What the verifier is asked, and what `lastBatchCommitment()` gives it meanwhile. */
interface Question {
  input: Bytes;
  parent: Word;
}

/** A call, and what must come of it if it succeeds. */
interface Execution {
  input: Bytes;
  questions: Question[];
  /** The fields of its `BatchExecuted` events. */
  logged: Word[];
  after: Pick<Queue, "head" | "lastBatch" | "parent">;
}

/** Returns whether the shape is valid. */
export function checkExecution(queue: Queue, shape: ExecutionShape): boolean {
  const caller = new AnyCaller();
  const { input, questions, logged, after } = executionOf(caller, queue, shape);
  const isValid = isValidExecution(queue, shape);

  caller.judge(isValid, (path) => {
    const asked: (Question & { answer: boolean })[] = [];
    const verifier: StandIn = (question, transaction) => {
      const [parent = 0n] = view(transaction, "lastBatchCommitment") ?? [];
      const answer = path.choose();
      asked.push({ input: question, parent, answer });
      return { succeeded: true, output: fromWords([answer ? 1n : 0n]) };
    };
    const transaction = new Transaction(withAccount(queue.world, VERIFIER, verifier), path, USER);
    if (!transaction.call({ from: USER, to: INBOX, input }).succeeded) return undefined;

    return () => {
      demand(
        asked.every(({ answer }) => answer),
        "The call can pass though the verifier refuses.",
      );
      demand(
        areSameQuestions(asked, questions, path.bindings),
        "The verifier is not asked about the true batches and parent.",
      );
      const events = transaction.logs.flatMap(({ topics, data }) => [...topics.slice(1), ...toWords(data)]);
      demand(allIdentical(events, logged, path.bindings), "The events are not those of the batches.");
      demandView(transaction, [queue.tree.startIndex + after.head], "firstUnexecuted");
      demandView(transaction, [queue.tree.startIndex + queue.size], "totalOperations");
      demandView(transaction, [after.lastBatch], "lastBatch");
      demandView(transaction, [after.parent ?? 0n], "lastBatchCommitment");
    };
  });
  return isValid;
}

/** Honestly executes all that is pending before `head`, in one batch. */
export function executeUpTo(queue: Queue, head: bigint): Queue {
  const count = head - queue.head;
  const proof = shortestProof(queue.head, count, queue.size);
  if (!proof) throw new Error(`A queue of ${queue.size} has no head at ${head}.`);
  const { input, after } = executionOf(HONEST, queue, { batches: [{ number: queue.lastBatch + 1n, count }], proof });
  return { ...queue, ...after, world: send(queue.world, input) };
}

function isValidExecution(queue: Queue, { batches, proof, entries }: ExecutionShape): boolean {
  const canBeProven = queue.hasVerifier && queue.parent !== undefined;
  return (
    batches.length > 0 &&
    batches.every(({ number }, i) => number === queue.lastBatch + BigInt(i + 1)) &&
    batches.reduce((sum, { count }) => sum + count, 0n) === proof.items &&
    isValidProof(queue, queue.head, proof) &&
    (!entries || (canBeProven && entries.length === batches.length && entries.at(-1) === true))
  );
}

function executionOf(caller: Caller, queue: Queue, shape: ExecutionShape): Execution {
  const { tree } = queue;
  let { head, parent } = queue;
  const batches = shape.batches.map(({ number, count }, i) => {
    const [from, before] = [head, parent ?? 0n];
    head += count;
    const trueHash = tree.rollingHash(from, head);
    const claimedHash = caller.claim(`batches[${i}].priorityOperationsHash`, trueHash);
    parent = caller.choose(`batches[${i}].commitment`, new Given(`the commitment of batch ${number}`));
    return {
      claimed: [number, count, claimedHash, parent],
      truth: [number, count, trueHash, parent],
      event: [number, tree.startIndex + from, tree.startIndex + head, trueHash, parent],
      parent: before,
    };
  });
  const args = [list(batches.map(({ claimed }) => claimed)), proofOf(caller, tree, queue.head, shape.proof)];
  const effects = {
    logged: batches.flatMap(({ event }) => event),
    after: { head, parent, lastBatch: queue.lastBatch + BigInt(batches.length) },
  };

  if (!shape.entries) {
    const questions = batches.map(({ truth, parent }) => ({ input: calldata("isProven", truth), parent }));
    return { ...effects, input: calldata("executeBatches", ...args), questions: queue.hasVerifier ? questions : [] };
  }

  const questions: Question[] = [];
  let proven = 0;
  const entries = shape.entries.map((isFilled, i) => {
    if (!isFilled) return bytes([]);
    const entry = bytes([caller.choose(`validityProofs[${i}]`, new Given("a validity proof"))]);
    const run = batches.slice(proven, i + 1);
    proven = i + 1;
    const input = calldata("verify", L2_CHAIN_ID, run[0]?.parent ?? 0n, list(run.map(({ truth }) => truth)), entry);
    // All proofs are verified before any batch's commitment is stored.
    questions.push({ input, parent: queue.parent ?? 0n });
    return entry;
  });
  return { ...effects, input: calldata("proveAndExecute", ...args, list(entries)), questions };
}

function areSameQuestions(asked: Question[], expected: Question[], bindings: Bindings): boolean {
  const wordsOf = ({ input, parent }: Question): Word[] => [
    ...input.slice(0, SELECTOR_LENGTH).map((byte) => BigInt(byte as number)),
    BigInt(input.length),
    ...toWords(input.slice(SELECTOR_LENGTH)),
    parent,
  ];
  return allIdentical(asked.flatMap(wordsOf), expected.flatMap(wordsOf), bindings);
}

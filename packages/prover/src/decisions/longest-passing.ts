import type { Failure } from "@priority-tree/protocol";

/**
 * The largest count up to `most` that passes, given that any count below a passing one passes too.
 * `failure` is that of the next count.
 */
export async function longestPassing<Passed extends { failure?: undefined }>(
  most: number,
  attempt: (count: number) => Promise<Passed | Failure>,
): Promise<Partial<Failure> & { passed?: Passed }> {
  const found: Partial<Failure> & { passed?: Passed } = {};
  let [low, high] = [0, most + 1];
  // All or none are the usual answers, so those two are tried before halving.
  for (let count = most; high - low > 1; count = low === 0 ? 1 : Math.floor((low + high) / 2)) {
    const outcome = await attempt(count);
    if (outcome.failure === undefined) [low, found.passed] = [count, outcome as Passed];
    else
      [high, found.failure, found.errorName, found.errorArgs] = [
        count,
        outcome.failure,
        outcome.errorName,
        outcome.errorArgs,
      ];
  }
  return found;
}

import { describe } from "@priority-tree/rpc";
import { type Duty, guard } from "./duty.ts";

/** So many failures in a row are no passing fault. */
export const LASTING = 3;

/** Shows a failure that lasts, where the operator looks: reading may go on, and then nothing else would. */
export function holdFor(duty: Duty, error: unknown): Promise<void> {
  return duty.hold("stuck_transaction", `Sending keeps failing: ${describe(error)}`);
}

/** Counts how often in a row one step has failed for each duty. */
export class Streaks {
  readonly #failures = new WeakMap<Duty, number>();

  guard<T>(duty: Duty, step: () => Promise<T>): Promise<T | undefined> {
    return guard(duty, async () => {
      const failures = (this.#failures.get(duty) ?? 0) + 1;
      this.#failures.delete(duty);
      try {
        return await step();
      } catch (error) {
        this.#failures.set(duty, failures);
        if (failures >= LASTING) await holdFor(duty, error);
        throw error;
      }
    });
  }
}

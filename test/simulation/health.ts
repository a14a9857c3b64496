// A chain that makes no progress is never well for long. Progress is told from the chain, and not from the prover's record.
import { defaults } from "../../packages/prover/src/options.ts";
import { timeOf } from "./node.ts";

/** The limit on a stall is short, so that most histories pass it. */
const THRESHOLDS = { staleAfter: defaults.staleAfter / 1000, stalledAfter: 240, overdueAfter: Infinity };
/** A prover whose node lags, or follows a reorg, still sees an execution that the chain has lost. */
const WELL_FOR = THRESHOLDS.stalledAfter + 120;
/** Seconds between the verdicts of one stall. No other is asked for, so that the simulation stays cheap. */
const ASK_EVERY = 120;

export class HealthCheck {
  /** For each rollup: the batches that have executed, and when to ask for a verdict if no more do. */
  #watches = new Map();

  constructor(promises) {
    this.promises = promises;
  }

  check(rollup, chain, provers) {
    const executedBy = ({ state }) => state.rollups[rollup.id].executedBy.length;
    const [executed, now, watch] = [executedBy(chain.head), timeOf(chain.head), this.#watches.get(rollup)];
    if (executed >= rollup.batches.length || executed !== watch?.executed)
      return void this.#watches.set(rollup, { executed, askAt: now + WELL_FOR });
    if (now < watch.askAt) return;
    watch.askAt = now + ASK_EVERY;

    const stored = rollup.facts((batch, readThrough) => {
      const before = chain.blocks.findLast((block) => block.number <= readThrough && executedBy(block) < batch);
      return before && timeOf({ number: before.number + 1 });
    });
    this.promises.tally.stalls++;
    if (provers.some((prover) => prover.verdict(stored, rollup.readAt, THRESHOLDS, now).level === "well"))
      this.promises.break(`rollup ${rollup.id} is called well, and has executed nothing for over ${WELL_FOR} s`);
  }
}

const REPORT_EVERY_MS = 5000;

/** Words for a long catch-up, now and then. */
export class SyncProgress {
  #began: { time: number; block: number } | undefined;
  #reported = 0;

  /** Undefined unless a report is due. */
  note(block: number, head: number, operations: number, now: number): string | undefined {
    if (block >= head) this.#began = undefined;
    else if (!this.#began) {
      this.#began = { time: now, block };
      this.#reported = now;
      return `Catching up: block ${block} of ${head}, ${operations} operations.`;
    } else if (now - this.#reported >= REPORT_EVERY_MS && block > this.#began.block) {
      this.#reported = now;
      const seconds = Math.ceil((((now - this.#began.time) / 1000) * (head - block)) / (block - this.#began.block));
      const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
      return `Catching up: block ${block} of ${head}, ${operations} operations, about ${left} left.`;
    }
    return undefined;
  }
}

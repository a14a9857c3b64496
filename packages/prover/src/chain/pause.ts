import { unixTime } from "@priority-tree/rpc";
import { pauseInWords } from "../decisions/pause.ts";
import { bumpRevision } from "../store/chain-record.ts";
import type { Chain } from "./chain.ts";

/**
 * Pauses the chain, or resumes it if nothing is `wanted`. Any prover may, since a signed transaction is stored under
 * the same lock: once this has returned, no new one can be. Pausing again changes only the reason.
 */
export async function setPause(chain: Chain, wanted: { reason?: string } | undefined): Promise<void> {
  const { result: before, record } = await chain.write(async (change) => {
    const { pause } = change.record;
    change.record.pause = wanted && { since: pause?.since ?? unixTime(), reason: wanted.reason || pause?.reason };
    // This wakes the chain's jobs, whichever prover has them.
    await bumpRevision(change);
    return pause;
  });
  chain.notify();
  if (record.pause) chain.log("warn", pauseInWords(record.pause));
  else if (before) chain.log("info", "Sending is resumed.");
}

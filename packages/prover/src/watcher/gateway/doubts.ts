import type { Network } from "@priority-tree/rpc";
import type { Lease } from "../../chain/lease.ts";
import { problemOfDoubt } from "../../decisions/gateway-check.ts";
import { doubtOf } from "../../decisions/progress.ts";

/** The two layers are read side by side, so the Gateway can be ahead for a moment with nothing amiss. */
const AHEAD_FOR_MS = 10_000;

/** Logs each doubt about the Gateway as it comes and goes, and notes when being ahead has lasted. */
export function watchDoubts(lease: Lease, network: Network, signal: AbortSignal): void {
  let aheadSince: number | undefined;
  let told: string | undefined;
  network.onPoll(() => {
    const doubt = doubtOf(lease.record);
    aheadSince = doubt?.kind === "ahead" && !doubt.lasts ? (aheadSince ?? network.clock.now()) : undefined;
    if (aheadSince !== undefined && network.clock.now() - aheadSince > AHEAD_FOR_MS) {
      aheadSince = undefined;
      // If the store fails, the follower says so, and this comes round again.
      lease
        .write(async ({ record }) => {
          const now = doubtOf(record);
          if (now?.kind === "ahead") now.lasts = true;
        })
        .catch(() => {});
    }
    const grave = doubt?.kind === "forged" || doubt?.lasts ? doubt : undefined;
    if (grave?.kind === told) return;
    told = grave?.kind;
    const message = grave ? problemOfDoubt(grave).message : "The Gateway agrees with L1 again.";
    lease.chain.log(grave ? "error" : "info", message, { layer: "gateway" });
  }, signal);
}

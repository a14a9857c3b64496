import type { VNode } from "preact";
import { useFreshness } from "../data/freshness.ts";
import { formatDuration } from "../model/format.ts";

export function PageAge(): VNode {
  const seconds = useFreshness((freshness) => freshness.seconds);
  const doubtful = useFreshness((freshness) => freshness.doubtful);
  return (
    <span
      class={doubtful ? "page-age is-warn" : "page-age"}
      title="How long ago the prover, and through it the chain, last vouched for this page"
    >
      {seconds !== undefined &&
        (Number.isFinite(seconds) ? `Updated ${formatDuration(seconds)} ago` : "Not up to date")}
    </span>
  );
}

import type { ChainStatus, NetworkStatus } from "@priority-tree/client";

type Layer = NetworkStatus["layer"];

/** The time of the layer's newest block, or 0 if no node has shown one. */
export const headTimeOf = ({ networks }: Pick<ChainStatus, "networks">, layer: Layer = "l1"): number =>
  networks.find((network) => network.layer === layer)?.head?.timestamp ?? 0;

/** Contracts judge by their layer's clock. It counts wherever it is ahead of the browser's, as it does for the prover. */
export const timeOn = (status: Pick<ChainStatus, "networks">, wallTime: number, layer?: Layer): number =>
  Math.max(wallTime, headTimeOf(status, layer));

import { ProverClient } from "@priority-tree/client";
import { type ChainOptions, startProver } from "@priority-tree/prover";
import { poll } from "@priority-tree/rpc";
import { CommandError } from "../errors.ts";
import { nodeNotices } from "../nodes.ts";
import { onShutdown } from "../shutdown.ts";

/** A prover in memory, with no key, that has caught up with one inbox. It ends with this process. */
export async function temporaryProver(options: {
  rpcUrls: string[];
  chain: ChainOptions;
  fullHistory: boolean;
}): Promise<ProverClient> {
  const { rpcUrls, chain, fullHistory } = options;
  const running = await startProver({
    rpcUrls,
    chains: [chain],
    fullHistory,
    db: ":memory:",
    port: 0,
    logger: nodeNotices,
  });
  onShutdown(() => running.stop());
  const prover = new ProverClient({ url: running.url });
  const settled = await poll(async () => {
    const [status] = await prover.chains();
    const mayPass = status?.problem?.code === "gateway_ahead" && status.state === "syncing";
    const stuck = status?.problem && status.problem.code !== "gateway_unreachable" && !mayPass;
    return status?.state === "live" || stuck ? status : undefined;
  }, Number.POSITIVE_INFINITY);
  if (settled?.state === "live") return prover;
  throw new CommandError(`${settled?.problem?.message}`, { temporary: settled?.state !== "halted" });
}

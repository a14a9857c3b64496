import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ProverClient } from "@priority-tree/client";
import { hashChainCommitment } from "@priority-tree/protocol";
import { describe, type Logger, redacted } from "@priority-tree/rpc";
import { type Commit, sealWhileOpen } from "@priority-tree/sequencer";
import { CommandError, quote } from "../errors.ts";

/** `name` is `hash-chain`, or the absolute path of a module. */
export async function loadCommit(name: string): Promise<Commit> {
  if (name.toLowerCase() === "hash-chain") return hashChainCommitment;
  if (!existsSync(name))
    throw new CommandError(`There is no module at ${quote(name)}. Give hash-chain, or a .js file.`);
  const module = await import(pathToFileURL(name).href).catch((error) => {
    throw new CommandError(`The module ${name} does not load: ${describe(error)}`, { cause: redacted(error) });
  });
  if (typeof module.default === "function") return module.default;
  throw new CommandError(`The default export of ${name} is no function. It must give a batch's { commitment, data }.`);
}

/** Seals for each chain of the prover, until the signal aborts. */
export async function sealAll(
  service: { url: string; token?: string },
  commit: Commit,
  logger: Logger,
  signal: AbortSignal,
): Promise<void> {
  const prover = new ProverClient(service);
  const seal = (chain: number): Promise<void> =>
    sealWhileOpen({
      prover,
      chain,
      commit,
      signal,
      log: (line) => logger.info({ chain }, line),
      onProblem: (error) => logger.warn({ chain }, `Sealing waits. ${describe(error)}`),
    });
  await Promise.all((await prover.chains()).map(({ l2ChainId }) => seal(l2ChainId)));
}

import { setTimeout as sleep } from "node:timers/promises";
import type { Lifetime } from "@priority-tree/dev";
import { traceOf } from "@priority-tree/rpc";
import { CommandError, exitCodeOf, recognise } from "./errors.ts";

/** Under five seconds, with time left for the process to end. */
const CLEANUP_LIMIT_MS = 4500;
const SIGNAL_GRACE_MS = 200;

const cleanups: (() => unknown)[] = [];
const controller = new AbortController();
let sharesSignals = false;
let outputFailure: CommandError | undefined;

type ErrorWriter = (trace: { stack?: string }, line: string) => void;
let writeError: ErrorWriter = ({ stack }, line) => process.stderr.write(`error: ${line}\n${stack ? `${stack}\n` : ""}`);

/** Aborts once the process starts to end. */
export const stopping: AbortSignal = controller.signal;

/** Cleanups run newest first, however the process ends. */
export function onShutdown(cleanup: () => unknown): void {
  cleanups.push(cleanup);
}

/** For a service whose log must stay in one format. */
export function reportErrorsWith(writer: ErrorWriter): void {
  writeError = writer;
}

function report(thrown: unknown): void {
  const error = recognise(thrown);
  writeError(traceOf(error), error.message.split("\n")[0] as string);
}

/** The one way out: for a command that is done, a signal, and any error. Only the first call counts. */
export async function shutdown(exitCode: number): Promise<void> {
  if (stopping.aborted) return;
  controller.abort();
  const cleanUp = async (): Promise<void> => {
    for (let cleanup = cleanups.pop(); cleanup; cleanup = cleanups.pop()) {
      try {
        await cleanup();
      } catch (error) {
        report(error);
      }
    }
  };
  await Promise.race([cleanUp(), sleep(CLEANUP_LIMIT_MS)]);
  // Exiting drops what a pipe has not yet taken, such as the end of a large proof.
  await new Promise((flushed) => process.stdout.write("", flushed));
  if (outputFailure) report(outputFailure);
  process.exit(exitCode || (outputFailure ? exitCodeOf(outputFailure) : 0));
}

/** A reader that has seen enough, such as `head`, is no failure. A full disk is one, also if it shows only at the end. */
export function loseOutput(cause: NodeJS.ErrnoException): Promise<void> {
  const cure = "Check where it goes. What the command has sent stays sent.";
  if (cause.code !== "EPIPE")
    outputFailure ??= new CommandError(`Cannot write the output (${cause.code}).`, { cause, cure });
  return shutdown(0);
}

/** For a command that runs local chains until it is stopped. */
export function stackLifetime(): Lifetime {
  stopOnSignals();
  // Ctrl-C reaches anvil too, whose end can show as any error before our own handler runs. So errors wait a moment.
  sharesSignals = true;
  return { signal: stopping, onEnd: onShutdown, fail };
}

export async function fail(error: unknown): Promise<void> {
  if (sharesSignals) await sleep(SIGNAL_GRACE_MS);
  if (!stopping.aborted) report(error);
  return shutdown(exitCodeOf(recognise(error)));
}

/**
 * For a command that runs until it is stopped: a signal then means success. Other commands die of the signal,
 * so that a script never takes an interrupted step for a finished one.
 */
export function stopOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGQUIT", "SIGHUP"]) process.on(signal, () => shutdown(0));
}

export function untilStopped(): Promise<never> {
  return new Promise(() => {});
}

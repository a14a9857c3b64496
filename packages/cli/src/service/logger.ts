import type { Logger } from "@priority-tree/prover";
import { destination, pino } from "pino";
import type { Values } from "../settings/setting.ts";
import type { logSettings } from "./settings.ts";

const STDERR = 2;

/** Writes to stderr, synchronously, so that the last lines before an exit are not lost. */
export async function createLogger({ logLevel = "info", logFormat }: Values<typeof logSettings>): Promise<Logger> {
  const options = { level: logLevel, base: null };
  if (logFormat === "json") {
    const formatters = { level: (level: string) => ({ level }) };
    return pino<never>({ ...options, formatters }, destination({ dest: STDERR, sync: true }));
  }
  const { build } = await import("pino-pretty");
  const colorize = process.stderr.isTTY === true && !process.env.NO_COLOR;
  const translateTime = "SYS:yyyy-mm-dd HH:MM:ss.l";
  return pino<never>(options, build({ destination: STDERR, sync: true, singleLine: true, colorize, translateTime }));
}

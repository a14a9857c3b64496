import type { Logger } from "@priority-tree/rpc";
import { pino } from "pino";
import type { Values } from "../settings/setting.ts";
import type { logSettings } from "./settings.ts";

/** Writes through `process.stderr`, which drops a line that a full disk refuses. Pino's own destination would throw. */
export async function createLogger({ logLevel = "info", logFormat }: Values<typeof logSettings>): Promise<Logger> {
  const options = { level: logLevel, base: null };
  if (logFormat === "json") {
    const formatters = { level: (level: string) => ({ level }) };
    return pino<never>({ ...options, formatters }, process.stderr);
  }
  const { prettyFactory } = await import("pino-pretty");
  const colorize = process.stderr.isTTY === true && !process.env.NO_COLOR;
  const translateTime = "SYS:yyyy-mm-dd HH:MM:ss.l";
  const pretty = prettyFactory({ singleLine: true, colorize, translateTime });
  return pino<never>(options, { write: (line) => process.stderr.write(pretty(line)) });
}

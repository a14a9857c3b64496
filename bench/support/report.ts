import { availableParallelism, cpus } from "node:os";

export interface Target {
  name: string;
  measured: string;
  wanted: string;
  holds: boolean;
}

/** A number with thousands separators and a fixed count of decimals. */
export function formatNumber(value: number, decimals = 0): string {
  return value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

function bound(direction: "at least" | "at most") {
  return (name: string, value: number, limit: number, unit: string): Target => ({
    name,
    measured: `${formatNumber(value, 2)}${unit}`,
    wanted: `${direction} ${limit}${unit}`,
    holds: direction === "at least" ? value >= limit : value <= limit,
  });
}

export const atLeast = bound("at least");
export const atMost = bound("at most");

export function printMachine(): void {
  console.log(`Node ${process.version}, ${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores`);
}

/** Prints a Markdown table: the first column to the left, the others to the right. */
export function printTable(title: string, header: string[], rows: string[][]): void {
  const widths = header.map((name, column) => Math.max(3, name.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string => {
    const padded = widths.map((width, column) => (cells[column] ?? "")[column === 0 ? "padEnd" : "padStart"](width));
    return `| ${padded.join(" | ")} |`;
  };
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (column === 0 ? "-" : ":"));
  console.log(`\n${title}\n\n${[header, rule, ...rows].map(line).join("\n")}`);
}

/** Prints whether each target holds, and makes the process fail if one does not. */
export function reportTargets(targets: Target[]): void {
  const rows = targets.map(({ name, measured, wanted, holds }) => [name, measured, wanted, holds ? "yes" : "NO"]);
  printTable("Targets", ["", "Measured", "Target", "Holds"], rows);
  if (targets.some((target) => !target.holds)) process.exitCode = 1;
}

import { availableParallelism, cpus } from "node:os";

/** A bound that today's code keeps with room for a machine's drift, so that only a regression breaks it. */
export interface Check {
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
  return (name: string, value: number, limit: number, unit: string): Check => ({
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

/** Prints the checks that do not hold, and then makes the process fail. */
export function reportRegressions(checks: Check[]): void {
  const rows = checks.filter(({ holds }) => !holds).map(({ name, measured, wanted }) => [name, measured, wanted]);
  if (rows.length === 0) return;
  printTable("Regressions", ["", "Measured", "Expected"], rows);
  process.exitCode = 1;
}

/** With `--json`, stdout carries one JSON document and nothing else. Progress always goes to stderr. */
export class Output {
  readonly json: boolean;

  constructor(json: boolean) {
    this.json = json;
  }

  /** Without `text`, the document is the result for people too. Wei become decimal strings. */
  result(document: unknown, text?: string): void {
    const json = (): string =>
      JSON.stringify(document, (_, value) => (typeof value === "bigint" ? `${value}` : value), 2);
    process.stdout.write(`${this.json || text === undefined ? json() : text}\n`);
  }

  readonly progress = (line: string): void => {
    process.stderr.write(`${line}\n`);
  };
}

export type TableRow = (string | number | undefined)[];

/** Aligns columns. A row with an undefined cell is left out. */
export function table(rows: TableRow[]): string {
  const cells = rows.filter((row) => !row.includes(undefined)).map((row) => row.map(String));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(width(column))).join("  ");
  return cells.map((row) => line(row).trimEnd()).join("\n");
}

export function grouped(count: number | bigint): string {
  return count.toLocaleString("en-US");
}

export function timeOf(unixSeconds: number | bigint): string {
  return new Date(Number(unixSeconds) * 1000).toISOString().replace(".000", "");
}

const UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
] as const;

/** Such as `1d 2h 30s`. Nothing is rounded. */
export function spanOf(seconds: number): string {
  const counts = UNITS.map(([, size], at) => Math.floor((seconds % (UNITS[at - 1]?.[1] ?? Infinity)) / size));
  return UNITS.flatMap(([unit], at) => (counts[at] ? [`${counts[at]}${unit}`] : [])).join(" ") || "0s";
}

import type { OperationPage, OperationRecord } from "@priority-tree/client";
import { formatTime } from "./format.ts";

export type ExportFormat = "csv" | "json";

/** An export ends at whichever it reaches first. */
export const EXPORT_LIMITS = { rows: 100_000, bytes: 100_000_000 };

/** As the API has them, for programs. */
const FIELDS = [
  "index",
  "status",
  "hash",
  "sender",
  "target",
  "gasLimit",
  "layer2Tip",
  "expirationTimestamp",
  "timestamp",
  "blockNumber",
  "transactionHash",
  "batch",
  "data",
] satisfies (keyof OperationRecord)[];

/** Excel takes no more characters in one cell. */
export const CELL_LIMIT = 32_767;

/** A spreadsheet reads this as a date, which it would not with a zone behind it. An adapter gives 0 for no expiry. */
const dateOf = (seconds?: number): string => (seconds ? formatTime(seconds).replace(" UTC", "") : "");

const COLUMNS: Record<string, (operation: OperationRecord) => string | number | undefined> = {
  ...Object.fromEntries(FIELDS.map((field) => [field, (operation: OperationRecord) => operation[field]])),
  requestedAtUtc: ({ timestamp }) => dateOf(timestamp),
  expiresAtUtc: ({ expirationTimestamp }) => dateOf(expirationTimestamp),
  // A spreadsheet keeps 15 digits of a number. With its unit the tip is text, and stays whole.
  layer2TipExact: ({ layer2Tip }) => layer2Tip && `${layer2Tip} wei`,
  l2Result: ({ result }) => result?.status,
  l2TransactionHash: ({ result }) => result?.transactionHash,
};

/**
 * A leading apostrophe keeps a spreadsheet from running a cell. It also goes after each separator within the cell:
 * a spreadsheet that splits at semicolons or tabs starts a new cell there, whatever the quotes say.
 */
export function csvCell(value: string | number | undefined): string {
  const text = String(value ?? "").replace(/(^|[,;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const formats = {
  csv: {
    type: "text/csv",
    head: Object.keys(COLUMNS).join(","),
    line: (operation: OperationRecord) =>
      `\r\n${Object.values(COLUMNS)
        .map((cell) => csvCell(cell(operation)))
        .join(",")}`,
    tail: "\r\n",
  },
  json: {
    type: "application/json",
    head: "[",
    line: (operation: OperationRecord, position: number) => `${position ? "," : ""}\n${JSON.stringify(operation)}`,
    tail: "\n]\n",
  },
};

export interface Exported {
  file: Blob;
  rows: number;
  /** The rows of a CSV whose data is past `CELL_LIMIT`. The file has all of it. */
  longRows: number;
  /** Set if a limit cut the file short: what is missing lies below this index. */
  restBelow?: number;
}

/** Each page becomes a Blob at once, which the browser keeps outside the script's heap. */
export async function exportOperations(
  format: ExportFormat,
  readPage: (to: number | undefined, rowsSoFar: number) => Promise<OperationPage>,
  limits = EXPORT_LIMITS,
): Promise<Exported> {
  const { type, head, line, tail } = formats[format];
  const parts: BlobPart[] = [head];
  let [rows, longRows] = [0, 0];
  let bytes = head.length + tail.length;
  let next: number | undefined;
  let restBelow: number | undefined;
  do {
    const page = await readPage(next, rows);
    const lines: string[] = [];
    for (const operation of page.operations) {
      const text = line(operation, rows);
      bytes += text.length;
      if (rows === limits.rows || bytes > limits.bytes) {
        restBelow = operation.index + 1;
        break;
      }
      lines.push(text);
      rows++;
      if (format === "csv" && (operation.data?.length ?? 0) > CELL_LIMIT) longRows++;
    }
    parts.push(new Blob(lines));
    next = page.next;
  } while (next !== undefined && restBelow === undefined);
  return { file: new Blob([...parts, tail], { type }), rows, longRows, restBelow };
}

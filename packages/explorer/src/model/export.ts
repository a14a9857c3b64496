import type { OperationPage, OperationRecord } from "@priority-tree/client";

export type ExportFormat = "csv" | "json";

/** An export ends at whichever it reaches first. */
export const EXPORT_LIMITS = { rows: 100_000, bytes: 100_000_000 };

const COLUMNS = [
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
    head: COLUMNS.join(","),
    line: (operation: OperationRecord) => `\r\n${COLUMNS.map((column) => csvCell(operation[column])).join(",")}`,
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
  let rows = 0;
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
    }
    parts.push(new Blob(lines));
    next = page.next;
  } while (next !== undefined && restBelow === undefined);
  return { file: new Blob([...parts, tail], { type }), rows, restBelow };
}

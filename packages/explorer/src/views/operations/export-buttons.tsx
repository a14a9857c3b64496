import { MAX_PAGE } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prover, wordsFor } from "../../data/prover.ts";
import { CELL_LIMIT, EXPORT_LIMITS, type ExportFormat, exportOperations } from "../../model/export.ts";
import type { ParsedFilter } from "../../model/filter.ts";
import { formatCount, plural } from "../../model/format.ts";
import { links } from "../../model/route.ts";

const LIMIT = `${formatCount(EXPORT_LIMITS.rows)} rows or ${EXPORT_LIMITS.bytes / 1e6} MB`;

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser needs the address until the download has begun.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function ExportButtons({ chain, parsed }: { chain: number; parsed: ParsedFilter }): VNode {
  const [job, setJob] = useState<AbortController>();
  const [message, setMessage] = useState<ComponentChildren>();
  useEffect(() => () => job?.abort(), [job]);

  const run = async (format: ExportFormat): Promise<void> => {
    const started = new AbortController();
    setJob(started);
    try {
      const { file, rows, longRows, restBelow } = await exportOperations(
        format,
        async (to = parsed.filter.to, rowsSoFar) => {
          setMessage(`Exporting: ${plural(rowsSoFar, "row")} so far… `);
          const page = await prover.operations(chain, { ...parsed.filter, to, order: "desc", limit: MAX_PAGE });
          started.signal.throwIfAborted();
          return page;
        },
      );
      save(file, `chain-${chain}-operations.${format}`);
      const rest = restBelow !== undefined && (
        <>
          A file ends at {LIMIT}:{" "}
          <a href={links.operations(chain, { ...parsed.typed, to: restBelow })}>list the rest</a>.
        </>
      );
      const long =
        longRows > 0 &&
        `The data of ${plural(longRows, "row")} is past the ${formatCount(CELL_LIMIT)} characters that a cell of Excel holds: use JSON for those. `;
      setMessage([`Exported ${plural(rows, "row")}. `, long, rest]);
    } catch (error) {
      setMessage(started.signal.aborted ? "Export cancelled." : `Export failed. ${wordsFor(error as Error)}`);
    }
    setJob(undefined);
  };
  // The buttons keep their places, so the second click of a double click meets the same one, which ignores it.
  return (
    <>
      <span class="quiet export-message" role="status">
        {message}
        {job && (
          <button type="button" class="link" onClick={() => job.abort()}>
            Cancel export
          </button>
        )}
      </span>
      {(["csv", "json"] as const).map((format) => (
        <button
          key={format}
          type="button"
          class="button"
          title={`The newest matches, up to ${LIMIT}`}
          aria-disabled={job !== undefined}
          onClick={({ detail: clicks }) => clicks < 2 && !job && run(format)}
        >
          Export {format.toUpperCase()}
        </button>
      ))}
    </>
  );
}

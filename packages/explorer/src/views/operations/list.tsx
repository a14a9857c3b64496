import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Listing } from "../../data/use-rows.ts";
import { ROW_HEIGHT, useScrolledRows } from "../../data/use-scrolled-rows.ts";
import { links } from "../../model/route.ts";
import type { Row } from "../../model/row-ring.ts";
import { outcomes } from "../../model/wording.ts";
import { Empty, Missing } from "../../parts/panels.tsx";
import { Age, Badge, NONE, ShortHex } from "../../parts/text.tsx";

/** Rows drawn beyond each edge, so that Tab always finds the next one. */
const OVERSCAN = 6;

function OperationRow({ chain, row }: { chain: number; row: Row }): VNode {
  const { index, sender, target, batch } = row;
  return (
    <tr data-index={index} style={{ height: `${ROW_HEIGHT}px` }}>
      <th scope="row">
        <a href={links.operation(chain, index, row)}>#{index}</a>
      </th>
      <td>
        {row.result?.status === "failed" ? <Badge kind="bad" label={outcomes.failed} /> : <Badge kind={row.status} />}
      </td>
      <td class="wide">
        <ShortHex value={row.hash} />
      </td>
      <td class="wide">
        <ShortHex value={sender} href={links.operations(chain, { sender })} />
      </td>
      <td class="wide">
        <ShortHex value={target} href={links.operations(chain, { target })} />
      </td>
      <td class="number">{batch === undefined ? NONE : <a href={links.batch(chain, batch)}>{batch}</a>}</td>
      <td class="number wide quiet">{row.blockNumber ?? NONE}</td>
      <td class="number">
        <Age time={row.timestamp} />
      </td>
    </tr>
  );
}

/** Only the rows on screen are in the DOM, and only the ring's are in memory. */
export function OperationList({ listing, filtered }: { listing: Listing; filtered: boolean }): VNode {
  const scroller = useRef<HTMLElement>(null);
  const { ring, error, first, end, onScroll, toNewest } = useScrolledRows(listing, scroller);
  const rows = ring?.rows ?? [];
  const start = Math.min(Math.max(0, first - OVERSCAN), rows.length);
  const drawn = rows.slice(start, end + OVERSCAN);
  return (
    <div class="list">
      <section
        ref={scroller}
        class="table scroller"
        aria-label="Operations, newest first"
        tabIndex={-1}
        onScroll={onScroll}
      >
        <div style={{ height: `${(rows.length + 1) * ROW_HEIGHT}px` }}>
          <div style={{ height: `${start * ROW_HEIGHT}px` }} />
          <table>
            <thead>
              <tr style={{ height: `${ROW_HEIGHT}px` }}>
                <th>Index</th>
                <th>Status</th>
                <th class="wide">Hash</th>
                <th class="wide">Sender</th>
                <th class="wide">Target</th>
                <th class="number">Batch</th>
                <th class="number wide">L1 block</th>
                <th class="number">Age</th>
              </tr>
            </thead>
            <tbody>
              {drawn.map((row) => (
                <OperationRow key={row.index} chain={listing.chain.id} row={row} />
              ))}
            </tbody>
          </table>
        </div>
        {rows.length === 0 &&
          (!ring || ring.older !== undefined ? (
            <Missing what="the operations" error={error} />
          ) : (
            <Empty title={filtered ? "No operation matches" : "No operations yet"}>
              {filtered && "Loosen a filter. "}
              {listing.paused
                ? "The list is paused, so nothing new appears."
                : `${filtered ? "New matches" : "Requests"} appear here as the prover reads them from L1.`}
            </Empty>
          ))}
      </section>
      {first > 0 && (
        <button type="button" class="button primary to-newest" onClick={toNewest}>
          Back to newest
        </button>
      )}
    </div>
  );
}

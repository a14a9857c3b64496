import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../../data/use-page.ts";
import { useRows } from "../../data/use-rows.ts";
import { links } from "../../model/route.ts";
import type { Row } from "../../model/row-ring.ts";
import { outcomes } from "../../model/wording.ts";
import { Empty, Missing } from "../../parts/panels.tsx";
import { Age, Badge, NONE, ShortHex } from "../../parts/text.tsx";
import type { ResultProps } from "./summary.tsx";

const ROW_HEIGHT = 36;
/** Rows drawn beyond each edge, so that Tab always finds the next one. */
const OVERSCAN = 6;

function OperationRow({ chain, row }: { chain: number; row: Row }): VNode {
  const { index, sender, target, batch } = row;
  return (
    <tr style={{ height: `${ROW_HEIGHT}px` }}>
      <th scope="row">
        <a href={links.operation(chain, index)}>#{index}</a>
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
export function OperationList({ chain, parsed, paused }: ResultProps): VNode {
  const scroller = useRef<HTMLElement>(null);
  const { height } = useSize(scroller);
  const [first, setFirst] = useState(0);
  const end = first + Math.ceil(height / ROW_HEIGHT);
  // New rows would move what the reader has scrolled or tabbed to.
  const following = first === 0 && !scroller.current?.querySelector("a:focus-visible");
  const { ring, error, restart } = useRows(chain, parsed.filter, { first, end, following }, paused);
  const rows = ring?.rows ?? [];

  // As rows come and go above the viewport, the scroll position moves with them, and the screen stands still.
  const before = useRef(ring);
  useLayoutEffect(() => {
    const anchor = before.current?.rows[first];
    const atNewest = first === 0 && before.current?.newer === undefined;
    before.current = ring;
    if (!anchor || !scroller.current || atNewest) return;
    const position = Math.max(
      0,
      rows.findIndex((row) => row.index <= anchor.index),
    );
    scroller.current.scrollTop += (position - first) * ROW_HEIGHT;
    setFirst(position);
  }, [ring]);

  const toNewest = (): void => {
    before.current = undefined;
    restart();
    scroller.current?.scrollTo(0, 0);
  };
  const start = Math.min(Math.max(0, first - OVERSCAN), rows.length);
  const drawn = rows.slice(start, end + OVERSCAN);
  const filtered = Object.keys(parsed.typed).length > 0;
  return (
    <div class="list">
      <section
        ref={scroller}
        class="table scroller"
        aria-label="Operations, newest first"
        onScroll={({ currentTarget }) => setFirst(Math.max(0, Math.floor(currentTarget.scrollTop / ROW_HEIGHT)))}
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
                <OperationRow key={row.index} chain={chain.id} row={row} />
              ))}
            </tbody>
          </table>
        </div>
        {rows.length === 0 &&
          (!ring || ring.older !== undefined ? (
            <Missing what="the operations" error={error} />
          ) : (
            <Empty title={filtered ? "No operation matches" : "No operations yet"}>
              {filtered ? "Loosen a filter. New matches" : "Requests"} appear here as the prover reads them from L1.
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

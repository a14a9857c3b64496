import type { BatchPage, BatchRecord, ChainStatus } from "@priority-tree/client";
import { WAITS } from "@priority-tree/client";
import type { VNode } from "preact";
import { prover } from "../data/prover.ts";
import type { LiveChain } from "../data/use-chain.ts";
import { useTitle } from "../data/use-page.ts";
import { type Loaded, useLoad } from "../data/use-task.ts";
import { formatCount, formatRange } from "../model/format.ts";
import { asExecuted } from "../model/health.ts";
import { links } from "../model/route.ts";
import { Empty, Missing, Pager } from "../parts/panels.tsx";
import { Age, Badge, NONE, optional, ShortHex } from "../parts/text.tsx";

function BatchRow({ chain, put }: { chain: number; put: BatchRecord }): VNode {
  const batch = asExecuted(put);
  return (
    <tr>
      <th scope="row">
        <a href={links.batch(chain, batch.number)}>Batch {batch.number}</a>
      </th>
      <td>
        <Badge kind={batch.status} />
        {put.executedInstead && <span class="aside">not as put</span>}
      </td>
      <td class="number">{formatCount(batch.operationCount)}</td>
      <td class="wide quiet">{formatRange(batch.from, batch.to)}</td>
      <td class="wide extra quiet">{optional(batch.waitingFor, (wait) => WAITS[wait]) ?? NONE}</td>
      <td class="wide extra number">{optional(batch.gasUsed, formatCount) ?? NONE}</td>
      <td class="wide extra">
        <ShortHex value={batch.transactionHash} />
      </td>
      <td class="number">
        <Age time={batch.executedAt} suffix=" ago" />
      </td>
    </tr>
  );
}

function NoBatches({ lastBatch }: { lastBatch: number }): VNode {
  if (lastBatch === 0)
    return <Empty title="No batches yet">A batch appears when the sequencer hands it over, or when it executes.</Empty>;
  return (
    <Empty title="These batches are not in this prover's store">
      The chain has executed up to batch {lastBatch}, but this prover's records begin later.
    </Empty>
  );
}

interface BatchTableProps {
  chain: ChainStatus;
  page: Loaded<BatchPage>;
  brief?: boolean;
}

export function BatchTable({ chain, page, brief }: BatchTableProps): VNode {
  if (!page.value) return <Missing what="the batches" error={page.error} />;
  if (page.value.batches.length === 0) return <NoBatches lastBatch={chain.lastBatch} />;
  return (
    <div class={brief ? "table brief" : "table"}>
      <table>
        <thead>
          <tr>
            <th>Batch</th>
            <th>Status</th>
            <th class="number">Operations</th>
            <th class="wide">Range</th>
            <th class="wide extra">Waiting for</th>
            <th class="wide extra number">Gas</th>
            <th class="wide extra">Transaction</th>
            <th class="number">Executed</th>
          </tr>
        </thead>
        <tbody>
          {page.value.batches.map((batch) => (
            <BatchRow key={batch.number} chain={chain.l2ChainId} put={batch} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Batches({ chain, to }: { chain: LiveChain; to?: number }): VNode {
  useTitle(`Batches of chain ${chain.id}`);
  const page = useLoad(() => prover.batches(chain.id, { to, limit: 50 }), chain.revision);
  const next = page.value?.next;
  return (
    <>
      <div class="heading">
        <h1>Batches</h1>
        <Pager
          steps={[
            { label: "Newest", href: to === undefined ? undefined : links.batches(chain.id) },
            { label: "Older", href: next === undefined ? undefined : links.batches(chain.id, next) },
          ]}
        />
      </div>
      <div class="card">
        <BatchTable chain={chain.status} page={page} />
      </div>
    </>
  );
}

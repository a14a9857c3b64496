import type { ChainStatus } from "@priority-tree/client";
import type { VNode } from "preact";
import { prover } from "../data/prover.ts";
import { useTitle } from "../data/use-page.ts";
import { usePoll } from "../data/use-task.ts";
import { formatCount, plural } from "../model/format.ts";
import { backlogOf, healthOf, troubleFirst } from "../model/health.ts";
import { links } from "../model/route.ts";
import { layers } from "../model/wording.ts";
import { Empty, Missing } from "../parts/panels.tsx";
import { Age, Badge, ShortHex } from "../parts/text.tsx";

function ChainRow({ chain }: { chain: ChainStatus }): VNode {
  const { tone, label, detail } = healthOf(chain);
  return (
    <tr>
      <th scope="row">
        <a href={links.overview(chain.l2ChainId)}>Chain {chain.l2ChainId}</a>
      </th>
      <td class="wraps">
        <Badge kind={tone} label={label} />
        {detail && <span class="detail">{detail}</span>}
      </td>
      <td class="number">{formatCount(backlogOf(chain))}</td>
      <td class="number">
        <Age time={chain.oldestPendingAt} />
      </td>
      <td>{layers[chain.settlement]}</td>
      <td class="number wide">{chain.lastBatch}</td>
      <td class="wide">
        <ShortHex value={chain.address} />
      </td>
    </tr>
  );
}

export function Chains(): VNode {
  useTitle("Chains");
  const { value: chains, error } = usePoll(() => prover.chains());
  if (!chains) return <Missing what="the chains" error={error} />;
  const troubled = chains.filter((chain) => ["bad", "warn"].includes(healthOf(chain).tone)).length;
  const pending = chains.reduce((sum, chain) => sum + backlogOf(chain), 0);
  return (
    <>
      <div class="heading">
        <h1>Chains</h1>
        <p class="quiet">
          {plural(chains.length, "chain")} · {troubled || "none"} in trouble · {plural(pending, "pending operation")}
        </p>
      </div>
      <div class="card table">
        {chains.length === 0 ? (
          <Empty title="No chains yet">Each inbox given with --address appears once the prover has read it.</Empty>
        ) : (
          <table>
            <thead>
              <tr>
                <th>Chain</th>
                <th>State</th>
                <th class="number">Backlog</th>
                <th class="number">Oldest wait</th>
                <th>Layer</th>
                <th class="number wide">Last batch</th>
                <th class="wide">Inbox</th>
              </tr>
            </thead>
            <tbody>
              {troubleFirst(chains).map((chain) => (
                <ChainRow key={chain.l2ChainId} chain={chain} />
              ))}
            </tbody>
          </table>
        )}
      </div>
    </>
  );
}

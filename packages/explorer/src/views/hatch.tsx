import type { Deadline, HatchStatus } from "@priority-tree/client";
import type { VNode } from "preact";
import { formatCount, formatDuration, formatTime, plural, secondsSince } from "../model/format.ts";
import { links } from "../model/route.ts";
import { places } from "../model/wording.ts";
import { Card } from "../parts/panels.tsx";
import { Badge, Copyable, Facts } from "../parts/text.tsx";

const rateInWords = (perHour?: number): string =>
  perHour === undefined ? "Too late" : `${formatCount(perHour)} an hour`;

function DeadlineRow({ chain, deadline }: { chain: number; deadline: Deadline }): VNode {
  // The prover gives no rate once the deadline has passed by the chain's clock, which may be ahead of the browser's.
  const left = deadline.operationsPerHour === undefined ? 0 : -secondsSince(deadline.opensAt);
  return (
    <tr>
      <th scope="row">
        <a href={links.operation(chain, deadline.index)}>#{deadline.index}</a>
      </th>
      <td>
        {left > 0 ? `In ${formatDuration(left)}` : "Now"}
        <span class="wide quiet">, {formatTime(deadline.opensAt)}</span>
      </td>
      <td class="wide">
        {plural(deadline.operationsLeft, "operation")} by {formatTime(deadline.executeBy)}
      </td>
      <td class="number">{rateInWords(deadline.operationsPerHour)}</td>
    </tr>
  );
}

function termsInWords({ grace, step, maxDelay, initialQuota }: HatchStatus): string {
  const limit = maxDelay ? ` up to ${formatDuration(maxDelay)} in all` : "";
  return `${formatDuration(grace)} of grace, ${formatDuration(step)} more for each operation${limit}, and a quota of ${formatCount(initialQuota)}`;
}

function quotaInWords({ quota, quotaHalvesAt }: HatchStatus): string {
  const halving = quotaHalvesAt ? `, which halves at ${formatTime(quotaHalvesAt)} if nothing executes` : "";
  return `${plural(quota, "operation")} a call${halving}`;
}

export function Hatch({ chain, hatch }: { chain: number; hatch: HatchStatus }): VNode {
  const { open, reports, deadlines, problem, lacksRole } = hatch;
  const state = lacksRole ? "Unusable" : open ? "Open" : "Closed";
  const unlisted = reports > deadlines.length ? `, of which the nearest ${deadlines.length} are listed` : "";
  return (
    <Card
      title={`Escape hatch on ${places[hatch.layer]}`}
      aside={<Badge kind={open ? "bad" : reports > 0 || problem || lacksRole ? "warn" : "good"} label={state} />}
    >
      <Facts
        facts={{
          Contract: <Copyable value={hatch.address} />,
          Terms: termsInWords(hatch),
          "Open until": open ? `#${hatch.due - 1} has executed` : undefined,
          "Quota now": open ? quotaInWords(hatch) : undefined,
          "Reported late": `${plural(reports, "operation")}${unlisted}`,
          "Rate needed": reports > 0 ? rateInWords(hatch.operationsPerHour) : undefined,
        }}
      />
      {deadlines.length > 0 && (
        <div class="table">
          <table>
            <thead>
              <tr>
                <th>Operation</th>
                <th>Can open</th>
                <th class="wide">Must execute</th>
                <th class="number">Rate needed</th>
              </tr>
            </thead>
            <tbody>
              {deadlines.map((deadline) => (
                <DeadlineRow key={deadline.index} chain={chain} deadline={deadline} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Card>
  );
}

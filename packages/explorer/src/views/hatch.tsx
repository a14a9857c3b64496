import type { Deadline, HatchStatus } from "@priority-tree/client";
import type { VNode } from "preact";
import { formatCount, formatDuration, formatTime, plural } from "../model/format.ts";
import { links } from "../model/route.ts";
import { layers } from "../model/wording.ts";
import { Card } from "../parts/panels.tsx";
import { Badge, Copyable, Facts } from "../parts/text.tsx";

const rateInWords = (perHour?: number): string =>
  perHour === undefined ? "Too late" : `${formatCount(perHour)} an hour`;

function DeadlineRow({ chain, deadline }: { chain: number; deadline: Deadline }): VNode {
  return (
    <tr>
      <th scope="row">
        <a href={links.operation(chain, deadline.index)}>#{deadline.index}</a>
      </th>
      <td>{formatTime(deadline.opensAt)}</td>
      <td class="wide number">{formatCount(deadline.operationsLeft)}</td>
      <td class="wide">{formatTime(deadline.executeBy)}</td>
      <td class="number">{rateInWords(deadline.operationsPerHour)}</td>
    </tr>
  );
}

export function Hatch({ chain, hatch }: { chain: number; hatch: HatchStatus }): VNode {
  const { open, reports, deadlines } = hatch;
  const unlisted = reports > deadlines.length ? `, of which the nearest ${deadlines.length} are listed` : "";
  return (
    <Card
      title={`Escape hatch on ${layers[hatch.layer]}`}
      aside={<Badge kind={open ? "bad" : reports > 0 ? "warn" : "good"} label={open ? "Open" : "Closed"} />}
    >
      <Facts
        facts={{
          Contract: <Copyable value={hatch.address} />,
          Terms: `${formatDuration(hatch.grace)} of grace, ${formatDuration(hatch.step)} more for each operation, and a quota of ${formatCount(hatch.quota)}`,
          "Open until": open ? `#${hatch.due - 1} has executed` : undefined,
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
                <th>Can open at</th>
                <th class="wide number">To execute</th>
                <th class="wide">All by</th>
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

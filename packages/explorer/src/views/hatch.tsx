import type { ChainStatus, Deadline, HatchStatus } from "@priority-tree/client";
import type { VNode } from "preact";
import { useStale } from "../data/freshness.ts";
import { useWallTime } from "../data/use-clock.ts";
import { timeOn } from "../model/clock.ts";
import { rescueLink } from "../model/forcing.ts";
import { formatCount, formatDuration, formatTime, plural } from "../model/format.ts";
import { links } from "../model/route.ts";
import { places } from "../model/wording.ts";
import { Card } from "../parts/panels.tsx";
import { Badge, Copyable, Facts, NONE } from "../parts/text.tsx";

function DeadlineRow({ chain, deadline, now }: { chain: number; deadline: Deadline; now: number }): VNode {
  const { opensAt, executeBy, operationsLeft, operationsPerHour } = deadline;
  // The prover gives no rate once the report has run out.
  const hasRunOut = operationsPerHour === undefined || opensAt <= now;
  return (
    <tr>
      <th scope="row">
        <a href={links.operation(chain, deadline.index)}>#{deadline.index}</a>
      </th>
      <td>
        {hasRunOut ? `${formatDuration(now - opensAt)} ago` : `In ${formatDuration(opensAt - now)}`}
        <span class="wide quiet">, {formatTime(opensAt)}</span>
      </td>
      <td class="wide">{hasRunOut ? NONE : formatTime(executeBy)}</td>
      <td class="number">{formatCount(operationsLeft - 1)}</td>
    </tr>
  );
}

function termsInWords({ grace, step, maxDelay, initialQuota }: HatchStatus): string {
  const limit = maxDelay ? ` up to ${formatDuration(maxDelay)} in all` : "";
  return `${formatDuration(grace)} of grace, ${formatDuration(step)} more for each operation${limit}, and a quota of ${formatCount(initialQuota)}`;
}

function quotaInWords({ quota, quotaHalvesAt = 0 }: HatchStatus, now: number): string {
  const halving = quotaHalvesAt > now ? `, which halves at ${formatTime(quotaHalvesAt)} if nothing executes` : "";
  return `${plural(quota, "operation")} a call${halving}`;
}

export function Hatch({ chain, hatch }: { chain: ChainStatus; hatch: HatchStatus }): VNode {
  const { open, reports, deadlines, problem, lacksRole, operationsPerHour } = hatch;
  const [now, stale] = [timeOn(chain, useWallTime(), hatch.layer), useStale()];
  const [nearest] = lacksRole ? [] : deadlines;
  const state = lacksRole ? "Unusable" : open ? "Open" : "Closed";
  const unlisted = reports > deadlines.length ? `, of which the nearest ${deadlines.length} are listed` : "";
  return (
    <Card
      title={`Escape hatch on ${places[hatch.layer]}`}
      aside={
        !stale && <Badge kind={open ? "bad" : reports > 0 || problem || lacksRole ? "warn" : "good"} label={state} />
      }
    >
      <Facts
        facts={{
          Contract: <Copyable value={hatch.address} />,
          Terms: termsInWords(hatch),
          "Open until": open ? `#${hatch.due - 1} has executed` : undefined,
          "Quota now": open ? quotaInWords(hatch, now) : undefined,
          "Reported late": `${plural(reports, "operation")}${unlisted}`,
          "For users":
            nearest &&
            (open ? (
              <a href={links.operation(chain.l2ChainId, hatch.due - 1)}>See what it takes to execute through it</a>
            ) : (
              <>
                Once a report has run out, anyone can{" "}
                <a href={rescueLink(chain, nearest)}>open the hatch with a wallet</a>.
              </>
            )),
          "For the operator":
            nearest && operationsPerHour
              ? `Executing ${formatCount(operationsPerHour)} an hour keeps it shut.`
              : undefined,
        }}
      />
      {deadlines.length > 0 && (
        <div class="table">
          <table>
            <thead>
              <tr>
                <th>Operation</th>
                <th>Report runs out</th>
                <th class="wide">At the latest</th>
                <th class="number">Ahead of it</th>
              </tr>
            </thead>
            <tbody>
              {deadlines.map((deadline) => (
                <DeadlineRow key={deadline.index} chain={chain.l2ChainId} deadline={deadline} now={now} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Card>
  );
}

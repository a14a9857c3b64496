import type { Explanation } from "@priority-tree/client";
import { WAITS } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import { formatDuration, formatTime } from "../../model/format.ts";
import { links } from "../../model/route.ts";
import { layers, statuses, statusMeanings } from "../../model/wording.ts";

interface Stage {
  name: string;
  time?: number;
  note: ComponentChildren;
}

/** One for each status, in their order. */
function stagesOf(chain: number, { operation, batch, confirmedAt, finalizedAt }: Explanation): Stage[] {
  const block = (number?: number): string => (number === undefined ? "" : `, in block ${number}`);
  return [
    { name: "Requested", time: operation.timestamp, note: `On L1${block(operation.blockNumber)}` },
    { name: "Confirmed", time: confirmedAt, note: statusMeanings.confirmed },
    {
      name: "Batched",
      time: batch?.putAt,
      note: batch && <a href={links.batch(chain, batch.number)}>Batch {batch.number}</a>,
    },
    {
      name: "Executed",
      time: batch?.executedAt,
      note: batch?.layer && `On ${layers[batch.layer]}${block(batch.blockNumber)}`,
    },
    { name: "Finalized", time: finalizedAt, note: statusMeanings.finalized },
  ];
}

export function Journey({ chain, explanation }: { chain: number; explanation: Explanation }): VNode {
  const { operation, waitingFor } = explanation;
  const reached = statuses.indexOf(operation.status);
  const requested = operation.timestamp;
  return (
    <ol class="journey">
      {stagesOf(chain, explanation).map(({ name, time, note }, position) => (
        <li key={name} class={position <= reached ? "done" : ""} aria-current={position === reached + 1 && "step"}>
          <strong>{name}</strong>
          {position <= reached && time !== undefined && (
            <span>
              {formatTime(time)}
              {position > 0 && requested !== undefined && <em> +{formatDuration(time - requested)}</em>}
            </span>
          )}
          {position <= reached && <span>{note}</span>}
          {position === reached + 1 && waitingFor && <span class="waiting">Waiting for {WAITS[waitingFor]}</span>}
        </li>
      ))}
    </ol>
  );
}

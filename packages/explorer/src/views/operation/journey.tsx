import type { Explanation } from "@priority-tree/client";
import { WAITS } from "@priority-tree/client";
import type { VNode } from "preact";
import { formatDuration, formatTime } from "../../model/format.ts";
import { stagesOf } from "../../model/journey.ts";

export function Journey({ chain, explanation }: { chain: number; explanation: Explanation }): VNode {
  const { operation, waitingFor } = explanation;
  const stages = stagesOf(chain, explanation);
  const next = stages.findIndex(({ done }) => !done);
  const requested = operation.timestamp;
  return (
    <ol class="journey">
      {stages.map(({ name, done, time, note, href }, position) => (
        <li key={name} class={done ? "done" : ""} aria-current={position === next && "step"}>
          <strong>{name}</strong>
          {done && time !== undefined && (
            <span>
              {formatTime(time)}
              {position > 0 && requested !== undefined && <em> +{formatDuration(time - requested)}</em>}
            </span>
          )}
          {done && <span>{href ? <a href={href}>{note}</a> : note}</span>}
          {position === next && waitingFor && <span class="waiting">Waiting for {WAITS[waitingFor]}</span>}
        </li>
      ))}
    </ol>
  );
}

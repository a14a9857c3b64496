import type { ChainStatus, DeliveryStatus } from "@priority-tree/client";
import type { VNode } from "preact";
import { formatDuration, formatTime, secondsSince } from "../model/format.ts";
import { Card } from "../parts/panels.tsx";
import { Age, Badge, Facts, optional } from "../parts/text.tsx";

const STEPS: Record<NonNullable<ChainStatus["awaiting"]>, { title: string; awaited: string }> = {
  entry: { title: "Moving to the Gateway", awaited: "L1's entry to reach the Gateway" },
  checkpoint: { title: "Checkpoint", awaited: "L1's newest operations to become known on the Gateway" },
  record: { title: "Moving back to L1", awaited: "The Gateway's record to reach L1, and then the admin to resume" },
  resume: { title: "Moving back to L1", awaited: `The admin to resume on L1, with "priority-tree gateway leave"` },
};

const HOLDUPS: Record<DeliveryStatus["waitingFor"], string> = {
  finality: "Finality",
  anchor: "The anchor",
  node: "A node",
  relay: "The relay",
  key: "The relayer's key",
  bridge: "The bridge",
};

function expectation(time: number): string {
  const late = secondsSince(time);
  return `About ${formatTime(time)}, ${late > 0 ? `${formatDuration(late)} ago` : `in ${formatDuration(-late)}`}`;
}

/** What a move, or a checkpoint, waits for. */
export function MoveCard({ status: { awaiting, delivery } }: { status: ChainStatus }): VNode | null {
  const step = awaiting && STEPS[awaiting];
  if (!step) return null;
  return (
    <Card
      title={step.title}
      aside={
        delivery && (
          <Badge kind={delivery.stalled ? "bad" : "info"} label={delivery.stalled ? "Stalled" : "On its way"} />
        )
      }
    >
      <Facts
        facts={{
          "Waiting for": step.awaited,
          ...(delivery && { [HOLDUPS[delivery.waitingFor]]: delivery.reason }),
          Sent: optional(delivery?.sentAt, (time) => <Age time={time} suffix=" ago" />),
          Expected: optional(delivery?.expectedAt, expectation),
        }}
      />
    </Card>
  );
}

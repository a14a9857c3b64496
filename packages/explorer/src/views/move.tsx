import { type ChainStatus, type DeliveryStatus, MOVE_WAITS } from "@priority-tree/client";
import type { VNode } from "preact";
import { useStale } from "../data/freshness.ts";
import { useNow } from "../data/use-clock.ts";
import { formatDuration, formatTime } from "../model/format.ts";
import { Card } from "../parts/panels.tsx";
import { Age, Badge, Facts, optional } from "../parts/text.tsx";

const TITLES: Record<NonNullable<ChainStatus["awaiting"]>, string> = {
  entry: "Moving to the Gateway",
  checkpoint: "Checkpoint",
  record: "Moving back to L1",
  resume: "Moving back to L1",
};

const HOLDUPS: Record<DeliveryStatus["waitingFor"], string> = {
  finality: "Finality",
  anchor: "The anchor",
  node: "A node",
  relay: "The relay",
  key: "The relayer's key",
  bridge: "The bridge",
};

function expectation(time: number, now: number): string {
  const late = now - time;
  return `About ${formatTime(time)}, ${late > 0 ? `${formatDuration(late)} ago` : `in ${formatDuration(-late)}`}`;
}

/** What a move, or a checkpoint, waits for. */
export function MoveCard({ status: { awaiting, delivery } }: { status: ChainStatus }): VNode | null {
  const [now, stale] = [useNow(), useStale()];
  if (!awaiting) return null;
  return (
    <Card
      title={TITLES[awaiting]}
      aside={
        delivery &&
        !stale && <Badge kind={delivery.stalled ? "bad" : "info"} label={delivery.stalled ? "Stalled" : "On its way"} />
      }
    >
      <Facts
        facts={{
          "Waiting for": MOVE_WAITS[awaiting],
          ...(delivery && { [HOLDUPS[delivery.waitingFor]]: delivery.reason }),
          Sent: optional(delivery?.sentAt, (time) => <Age time={time} suffix=" ago" />),
          Expected: optional(delivery?.expectedAt, (time) => expectation(time, now)),
        }}
      />
    </Card>
  );
}

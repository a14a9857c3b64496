import type { Explanation, OperationRecord } from "@priority-tree/client";
import { contractBehind } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import type { LiveChain } from "../../data/use-chain.ts";
import { formatDecimal, formatDuration, formatTime, plural, secondsSince } from "../../model/format.ts";
import { links } from "../../model/route.ts";
import { readAddress } from "../../model/typed-input.ts";
import { outcomes } from "../../model/wording.ts";
import { Card } from "../../parts/panels.tsx";
import { Age, Badge, Copyable, Facts, optional } from "../../parts/text.tsx";

const hasExecuted = ({ status }: OperationRecord): boolean => status === "executed" || status === "finalized";

export function RequestCard({ chain, operation }: { chain: number; operation: OperationRecord }): VNode {
  const filterBy = (name: "sender" | "target" | "transactionHash"): ComponentChildren =>
    optional(operation[name], (value) => <Copyable value={value} href={links.operations(chain, { [name]: value })} />);
  const contract = operation.sender && readAddress(operation.sender) && contractBehind(operation.sender);
  return (
    <Card title="Request">
      <Facts
        facts={{
          Hash: <Copyable value={operation.hash} />,
          Sender: optional(operation.sender, () => (
            <>
              {filterBy("sender")}
              {contract && (
                <small class="quiet">
                  If a contract made the request, this is the alias of <code>{contract}</code>.
                </small>
              )}
            </>
          )),
          Target: filterBy("target"),
          "L1 transaction": filterBy("transactionHash"),
          Age: optional(operation.timestamp, (time) => <Age time={time} />),
          "L2 gas limit": optional(operation.gasLimit, formatDecimal),
          "L2 tip": optional(operation.layer2Tip, (tip) => `${formatDecimal(tip)} wei`),
          Data: optional(operation.data, (data) => (
            <>
              {plural(Math.floor(data.length / 2) - 1, "byte")}
              {data !== "0x" && <Copyable value={data} />}
            </>
          )),
        }}
      />
    </Card>
  );
}

export function ResultCard({ operation }: { operation: OperationRecord }): VNode {
  const { result, batch } = operation;
  const absent =
    batch === undefined
      ? "None yet. The sequencer can report one once it is in a batch."
      : "The sequencer has reported none. An operation can execute in its batch and still fail on L2.";
  return (
    <Card title="On L2">
      <Facts
        facts={{
          Result: result ? (
            <Badge kind={result.status === "failed" ? "bad" : "good"} label={outcomes[result.status]} />
          ) : (
            absent
          ),
          "L2 transaction": optional(result?.transactionHash, (hash) => <Copyable value={hash} />),
          Source: result && "The sequencer's word. Nothing on L1 proves it.",
        }}
      />
    </Card>
  );
}

/** How the operation stands to its expiry. The prover judges by L1's clock, which may be ahead of the browser's. */
function standingOf({ operation, batch, expired }: Explanation, expiry: number): VNode | undefined {
  if (expired) return <Badge kind="bad" label="Passed" />;
  if (!hasExecuted(operation)) {
    return expiry < Number.MAX_SAFE_INTEGER ? (
      <Badge kind="info" label={`${formatDuration(-secondsSince(expiry))} left`} />
    ) : undefined;
  }
  if (batch?.executedAt === undefined) return undefined;
  const late = batch.executedAt - expiry;
  return late > 0 ? (
    <Badge kind="warn" label={`Missed by ${formatDuration(late)}`} />
  ) : (
    <Badge kind="good" label="Met" />
  );
}

export function DeadlineCard({ chain, explanation }: { chain: LiveChain; explanation: Explanation }): VNode {
  const { operation, deadline, expired } = explanation;
  const { index, expirationTimestamp: expiry } = operation;
  const { address, hatches = [], settlement } = chain.status;
  const hatch = hatches.find(({ layer }) => settlement === "moving" || layer === settlement);
  const isOpen = hatch?.open && index < hatch.due;
  const hatchInWords = (): string => {
    if (!hatch) return "None is known, so only the operator can execute it.";
    if (hatch.lacksRole) return "Nothing can force it: the escape hatch lacks the executor role.";
    if (isOpen) return "Open: anyone may execute it in a proven batch.";
    if (deadline) {
      const canSlip = deadline.opensAt < deadline.executeBy;
      return `Anyone can open it from ${formatTime(deadline.opensAt)}${canSlip ? ", unless more operations execute" : ""}.`;
    }
    return expired ? "Anyone can start its clock now." : "Anyone can start its clock once the operation has expired.";
  };
  const pending = !hasExecuted(operation);
  return (
    <Card title="Deadline" aside={expiry ? standingOf(explanation, expiry) : undefined}>
      <Facts
        facts={{
          Expires: expiry ? formatTime(expiry) : "It has no expiry.",
          "Reported late": optional(deadline, ({ reportedAt, index: reported }) => (
            <>
              {formatTime(reportedAt)}
              {reported !== index && [
                ", as part of ",
                <a key={reported} href={links.operation(chain.id, reported)}>
                  #{reported}
                </a>,
              ]}
            </>
          )),
          "Escape hatch": pending ? hatchInWords() : undefined,
          "At the latest": optional(isOpen || hatch?.lacksRole ? undefined : deadline, ({ executeBy }) => (
            <>By {formatTime(executeBy)} it has executed, or the hatch can open.</>
          )),
          "To force it":
            hatch && !hatch.lacksRole && pending && (expired || deadline) ? (
              <Copyable value={`priority-tree escape ${deadline?.index ?? index} --address ${address}`} />
            ) : undefined,
        }}
      />
    </Card>
  );
}

import type { ChainStatus, OperationRecord } from "@priority-tree/client";
import { contractBehind } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import { formatDecimal, plural } from "../../model/format.ts";
import { retryLink } from "../../model/retry-link.ts";
import { links } from "../../model/route.ts";
import { readAddress } from "../../model/typed-input.ts";
import { AFTER_FAILURE, outcomes } from "../../model/wording.ts";
import { Card } from "../../parts/panels.tsx";
import { Age, Badge, Copyable, Facts, optional } from "../../parts/text.tsx";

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
          ...Object.fromEntries(
            Object.entries(operation.fields ?? {}).map(([name, value]) => [
              `Field ${name}`,
              <Copyable key={name} value={value} />,
            ]),
          ),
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

function AfterFailure({ chain, operation }: { chain: ChainStatus; operation: OperationRecord }): VNode {
  const href = retryLink(chain, operation);
  if (!href) return <>{AFTER_FAILURE}</>;
  return (
    <div class="next-step">
      <p>
        This looks like a bridge's deposit. The bridge keeps its funds until a retry credits them, so do not deposit
        again.
      </p>
      <a class="button primary" href={href}>
        Retry it with your wallet
      </a>
    </div>
  );
}

export function ResultCard({ chain, operation }: { chain: ChainStatus; operation: OperationRecord }): VNode {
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
          "What to do": result?.status === "failed" ? <AfterFailure chain={chain} operation={operation} /> : undefined,
        }}
      />
    </Card>
  );
}

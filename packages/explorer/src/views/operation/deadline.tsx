import type { ChainStatus, Explanation } from "@priority-tree/client";
import { Fragment, type VNode } from "preact";
import { useNow, useWallTime } from "../../data/use-clock.ts";
import { timeOn } from "../../model/clock.ts";
import { commandFor, type ForcingStep, forcingOf, RESCUE_PAGE, rescueLink } from "../../model/forcing.ts";
import { formatDuration, formatTime } from "../../model/format.ts";
import { hasExecuted } from "../../model/wording.ts";
import { Card } from "../../parts/panels.tsx";
import { Badge, CopyableCommand, Facts } from "../../parts/text.tsx";

interface DeadlineProps {
  chain: ChainStatus;
  explanation: Explanation;
}

function standingOf({ operation, batch, expired }: Explanation, expiry: number, now: number): VNode | undefined {
  if (!hasExecuted(operation)) {
    if (expired || now > expiry) return <Badge kind="bad" label="Passed" />;
    return expiry < Number.MAX_SAFE_INTEGER ? (
      <Badge kind="info" label={`${formatDuration(expiry - now)} left`} />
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

function NextStep({ chain, explanation, step }: DeadlineProps & { step: ForcingStep }): VNode {
  const { line, needs } = commandFor(step, chain.address, explanation);
  return (
    <div class="next-step">
      {step === "execute" ? (
        <p>
          A wallet is not enough: someone must prove a batch with the rollup's own software, and nobody is paid for
          that. With its proving module, run this until the operation has executed:
        </p>
      ) : (
        <>
          <a class="button primary" href={rescueLink(chain, explanation.operation)}>
            {step === "report" ? "Report it with your wallet" : "Open the hatch with your wallet"}
          </a>
          <p>Or run:</p>
        </>
      )}
      <CopyableCommand line={line} />
      <dl class="needs">
        {Object.entries(needs).map(([name, meaning]) => (
          <Fragment key={name}>
            <dt>
              Set <code>{name}</code> to
            </dt>{" "}
            <dd>{meaning}.</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}

export function DeadlineCard({ chain, explanation }: DeadlineProps): VNode {
  const { operation, hatch, opening, expired } = explanation;
  const expiry = operation.expirationTimestamp;
  const [now, hatchTime] = [useNow(), timeOn(chain, useWallTime(), hatch?.layer)];
  const forcing = hasExecuted(operation) ? undefined : forcingOf(explanation, chain.settlement, hatchTime);
  const forced = opening && `It was forced: the hatch had been open for it since ${formatTime(opening.openedAt)}.`;
  const expiryLabel = !forcing ? "Expiry" : expired || (expiry && now > expiry) ? "Expired" : "Expires";
  return (
    <Card title="Deadline" aside={expiry ? standingOf(explanation, expiry, now) : undefined}>
      <Facts
        facts={{
          [expiryLabel]: expiry ? formatTime(expiry) : "It has no expiry.",
          "Escape hatch": forcing?.standing ?? forced,
          "At the latest": forcing?.latest,
          "To force it": forcing?.step && <NextStep chain={chain} explanation={explanation} step={forcing.step} />,
          "Rescue page":
            forcing && hatch && !hatch.lacksRole ? (
              <>
                <a href={rescueLink(chain, operation)}>Follow it with only a wallet</a>.{" "}
                <a href={RESCUE_PAGE} download>
                  Keep a copy
                </a>
                : it works without this site.
              </>
            ) : undefined,
        }}
      />
    </Card>
  );
}

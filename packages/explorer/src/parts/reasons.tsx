import type { ChainStatus, VerdictReason } from "@priority-tree/client";
import type { VNode } from "preact";
import { useStale } from "../data/freshness.ts";
import { lookOf, lookOfLevel, subjectOf } from "../model/health.ts";
import { links } from "../model/route.ts";

export function SubjectLink({ chain, reason }: { chain: number; reason: VerdictReason }): VNode | null {
  const subject = subjectOf(chain, reason);
  return subject ? <a href={subject.href}>{subject.label}</a> : null;
}

/** A screen reader is told of the worst reason alone. */
function Sentence({ reason, isWorst }: { reason: VerdictReason; isWorst: boolean }): VNode {
  const { tone, label, detail } = lookOf(reason);
  return (
    <p class={`is-${tone}`} role={isWorst ? (tone === "bad" ? "alert" : "status") : undefined}>
      <strong>{label}</strong> <span>{detail}</span>
    </p>
  );
}

export function Reasons({ status: { l2ChainId, verdict } }: { status: ChainStatus }): VNode | null {
  if (useStale() || verdict.reasons.length === 0) return null;
  const { tone, name } = lookOfLevel(verdict.level);
  return (
    <section class={`notice reasons is-${tone}`} aria-label="Verdict">
      <h2>{name}</h2>
      <ul>
        {verdict.reasons.map((reason, at) => (
          <li key={`${reason.code} ${at}`}>
            <Sentence reason={reason} isWorst={at === 0} />
            <SubjectLink chain={l2ChainId} reason={reason} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** For the pages that are about something else. */
export function WorstReason({ chain, reasons }: { chain: number; reasons: VerdictReason[] }): VNode | null {
  const [worst, ...others] = reasons;
  if (useStale() || !worst) return null;
  return (
    <div class={`notice worst-reason is-${lookOf(worst).tone}`}>
      <Sentence reason={worst} isWorst />
      <SubjectLink chain={chain} reason={worst} />
      {others.length > 0 && <a href={links.overview(chain)}>{others.length} more</a>}
    </div>
  );
}
